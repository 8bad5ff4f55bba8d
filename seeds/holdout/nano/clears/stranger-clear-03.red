;redcode-nano
;name stranger-clear-03
;author bred by brood
;strategy Bred from two-shots-and-clear, and edited since.
;strategy Made by: brood run --game nano --init random --without league --design two-shots-and-clear --battles 900k
;strategy --seed 1118 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
spl.b #-19, <-15
mov.i #32, }-9
mov.i *-7, <-2
mov.i *-8, <-3
djn.f $-2, <-4
end 0
