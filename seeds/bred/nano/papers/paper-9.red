;redcode-nano
;name paper-9
;author bred by brood
;strategy Bred from walking-paper, and edited since.
;strategy Made by: brood run --game nano --design walking-paper --battles 1500k --seed 2141 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
spl.b #5, <-28
mov.i $-11, <-1
mov.i {-2, {2
mov.i >-27, {24
jmp.b $-13, >-26
end 0
