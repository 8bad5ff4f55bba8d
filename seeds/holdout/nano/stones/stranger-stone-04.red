;redcode-nano
;name stranger-stone-04
;author bred by brood
;strategy Bred from stream-stone, and edited since.
;strategy Made by: brood run --game nano --init random --without league --design stream-stone --battles 900k --seed 1108
;strategy && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
spl.b #-36, >21
mov.i }-27, {-1
mov.i }-7, {0
mov.i <-36, {25
djn.f $-2, <-33
end 0
