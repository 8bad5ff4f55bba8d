;redcode
;name stranger-stone-02
;author bred by brood
;strategy Bred from loop-in-place, shuffling-stone.
;strategy Made by: brood run --game 88 --init random --without league --design loop-in-place --design shuffling-stone
;strategy --children 48 --placements 10 --battles 36k --seed 1409 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
spl $0, <89
mov <-564, $565
add $2, $-1
djn $-2, <998
dat #1489, #-1489
end 0
