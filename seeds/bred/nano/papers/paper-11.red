;redcode-nano
;name paper-11
;author bred by brood
;strategy Bred from walking-paper, and edited since.
;strategy Made by: brood run --game nano --design walking-paper --battles 1500k --seed 2143 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
spl.b #5, {-29
mov.i $-5, {-30
mov.i {-2, {2
mov.i {-3, {1
jmp.b $-13, >22
end 0
