;redcode-nano
;name stranger-stone-07
;author bred by brood
;strategy Bred from shot-and-stone, and edited since.
;strategy Made by: brood run --game nano --init random --without league --design shot-and-stone --battles 900k
;strategy --seed 1115 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
mov.i <29, $38
spl.b #-22, >-5
mov.i *-5, {-1
mov.i >39, <-2
djn.f $-2, {30
end 0
