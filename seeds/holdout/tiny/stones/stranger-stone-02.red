;redcode-tiny
;name stranger-stone-02
;author bred by brood
;strategy Bred from stone-in-place, shuffling-stone.
;strategy Made by: brood run --game tiny --init random --without league --design stone-in-place --design shuffling-stone
;strategy --children 64 --placements 20 --battles 100k --seed 1208 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 800
spl.b #68, <68
mov.i >16, $17
add.f $-2, $-1
djn.f $-2, <-7
end 0
