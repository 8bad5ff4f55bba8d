;redcode-nano
;name stranger-clear-01
;author bred by brood
;strategy Bred from two-shots-and-clear, and edited since.
;strategy Made by: brood run --game nano --init random --without league --design two-shots-and-clear --battles 900k
;strategy --seed 1106 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
mov.i {32, {2
spl.b #35, {-35
mov.i @-6, {0
mov.i >-21, {0
djn.f $-1, <-3
end 0
