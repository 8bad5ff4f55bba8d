;redcode-nano
;name imp-2
;author bred by brood
;strategy Bred from random code, without parts.
;strategy Made by: brood run --game nano --init random --without league --without parts --points 3,2,0 --battles 1500k
;strategy --seed 2113 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
spl.b #-13, >36
spl.b #17, >-24
mov.i #-38, }1
mov.i #8, }-1
djn.i }-2, {28
end 0
