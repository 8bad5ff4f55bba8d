;redcode-nano
;name stranger-stone-06
;author bred by brood
;strategy Bred from stream-stone, and edited since.
;strategy Made by: brood run --game nano --init random --without league --design stream-stone --battles 900k --seed 1114
;strategy && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
spl.b #30, }0
mov.i >15, }-1
mov.i #17, }-2
mov.i {27, }-3
djn.f $-3, <22
end 0
