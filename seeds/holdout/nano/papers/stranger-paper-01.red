;redcode-nano
;name stranger-paper-01
;author bred by brood
;strategy Bred from shot-and-paper, and edited since.
;strategy Made by: brood run --game nano --init random --without league --design shot-and-paper --battles 900k
;strategy --seed 1104 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
mov.i >-10, $10
spl.b #4, >-9
mov.i #8, <39
mov.i {-2, {1
djn.f $-16, <39
end 0
