;redcode-nano
;name paper-10
;author bred by brood
;strategy Bred from walking-paper, and edited since.
;strategy Made by: brood run --game nano --design walking-paper --battles 1500k --seed 2142 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
spl.b #5, <-27
mov.i >25, <-28
mov.i }34, {0
mov.i {-3, {1
djn.b $-13, >-24
end 0
