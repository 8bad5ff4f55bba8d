;redcode-nano
;name paper-12
;author bred by brood
;strategy Bred from shot-and-paper, and edited since.
;strategy Made by: brood run --game nano --design shot-and-paper --battles 1500k --seed 2151 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
mov.i }37, $-29
spl.b #4, >-22
mov.i {-1, {2
mov.i }36, {-12
djn.f $-27, <-38
end 0
