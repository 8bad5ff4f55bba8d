;redcode-nano
;name stranger-stone-02
;author bred by brood
;strategy Bred from stream-stone, and edited since.
;strategy Made by: brood run --game nano --init random --without league --design stream-stone --battles 900k --seed 1102
;strategy && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
spl.b #32, >24
mov.i >-28, }-1
mov.i }8, }-2
mov.i >-22, }-1
djn.f $-3, <-25
end 0
