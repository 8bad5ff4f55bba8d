;redcode-nano
;name paper-13
;author bred by brood
;strategy Bred from shot-and-paper, and edited since.
;strategy Made by: brood run --game nano --design shot-and-paper --battles 1500k --seed 2152 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
mov.i >-21, *3
spl.b #-13, >-17
mov.i {3, {2
mov.i @20, {-6
jmp.b $-27, >-15
end 0
