;redcode-nano
;name stranger-stone-01
;author bred by brood
;strategy Bred from relay-stone, and edited since.
;strategy Made by: brood run --game nano --init random --without league --design relay-stone --battles 900k --seed 1101
;strategy && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
spl.b #-29, >-11
mov.i <-4, <-1
mov.i $-6, {-2
mov.i {-3, <20
djn.f $-3, >-16
end 0
