;redcode-nano
;name stranger-freeform-02
;author bred by brood
;strategy Bred from random code, without parts.
;strategy Made by: brood run --game nano --init random --without league --without parts --battles 2M --seed 1120 &&
;strategy brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
spl.b #10, {2
mov.i >-24, {1
mov.i <-27, }-2
mov.i >-6, {0
djn.i $-2, {-19
end 0
