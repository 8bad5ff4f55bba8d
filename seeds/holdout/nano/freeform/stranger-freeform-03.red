;redcode-nano
;name stranger-freeform-03
;author bred by brood
;strategy Bred from random code, without parts.
;strategy Made by: brood run --game nano --init random --without league --without parts --battles 2M --seed 1121 &&
;strategy brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
spl.b #-15, {0
mov.i @38, {-2
mov.i >34, {-2
mov.i >29, {-3
djn.f $-2, {-16
end 0
