;redcode-nano
;name stranger-stone-05
;author bred by brood
;strategy Bred from relay-stone, and edited since.
;strategy Made by: brood run --game nano --init random --without league --design relay-stone --battles 900k --seed 1113
;strategy && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
spl.b #14, <-22
mov.i <-1, }-1
mov.i <37, <-2
mov.i {-1, <-4
djn.f $-2, <-21
end 0
