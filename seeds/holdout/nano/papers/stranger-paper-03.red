;redcode-nano
;name stranger-paper-03
;author bred by brood
;strategy Bred from walking-paper, and edited since.
;strategy Made by: brood run --game nano --init random --without league --design walking-paper --battles 900k
;strategy --seed 1111 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
spl.b #5, }38
mov.i <-13, }37
mov.i {-2, {2
mov.i {-3, {1
djn.x $29, }-23
end 0
