;redcode-nano
;name stranger-imp-01
;author bred by brood
;strategy Bred from random code, without parts.
;strategy Made by: brood run --game nano --init random --without league --without parts --points 3,2,0 --battles 1500k
;strategy --seed 2115 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
spl.b #-32, >39
mov.i #27, }3
mov.i #-28, }2
mov.i #-35, }1
spl.b #1, >0
end 0
