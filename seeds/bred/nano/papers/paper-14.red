;redcode-nano
;name paper-14
;author bred by brood
;strategy Bred from shot-and-paper, and edited since.
;strategy Made by: brood run --game nano --design shot-and-paper --battles 1500k --seed 2153 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
mov.i >-6, >-30
spl.b #4, >24
mov.i >-24, {-36
mov.i {-2, {1
jmp.a $-14, >29
end 0
