;redcode-nano
;name imp-1
;author bred by brood
;strategy Bred from random code, without parts.
;strategy Made by: brood run --game nano --init random --without league --without parts --points 3,2,0 --battles 1500k
;strategy --seed 2111 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
spl.b #21, >32
mov.i #30, }2
spl.b #-28, *8
mov.i #36, }1
spl.b {20, }-23
end 0
