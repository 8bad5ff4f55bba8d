;redcode-nano
;name stranger-stone-03
;author bred by brood
;strategy Bred from shot-and-stone, and edited since.
;strategy Made by: brood run --game nano --init random --without league --design shot-and-stone --battles 900k
;strategy --seed 1103 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
mov.i {29, $10
spl.b #-29, >32
mov.i *-6, {0
mov.i >-25, {-2
djn.f $-2, <37
end 0
