;redcode-nano
;name stranger-freeform-01
;author bred by brood
;strategy Bred from random code, without parts.
;strategy Made by: brood run --game nano --init random --without league --without parts --battles 2M --seed 1119 &&
;strategy brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
spl.b #-6, }-34
mov.i <-33, {-1
mov.i >-24, <-2
mov.i <-3, <19
djn.i @0, }-3
end 0
