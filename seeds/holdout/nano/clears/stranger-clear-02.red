;redcode-nano
;name stranger-clear-02
;author bred by brood
;strategy Bred from two-shots-and-clear, and edited since.
;strategy Made by: brood run --game nano --init random --without league --design two-shots-and-clear --battles 900k
;strategy --seed 1112 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
spl.b #29, <15
mov.i >10, }-1
mov.i >19, }-2
mov.i #9, }-3
djn.f $-3, @19
end 0
