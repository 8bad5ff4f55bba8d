;redcode
;name paper-stone-2
;author bred by brood
;strategy Bred from loop-and-paper, plain-stone, stepping-paper.
;strategy Made by: brood run --game 88 --init random --without league --design loop-and-paper --design plain-stone
;strategy --children 48 --placements 10 --battles 40k --seed 2404 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
spl $0, <-1166
mov $3, $3118
add #-3180, $-1
djn $-2, <2066
dat <1, <1
mov $-1, $302
mov $-3, $300
mov $-5, $298
mov $-7, $296
mov $-9, $294
spl $293, $0
spl $1, $0
spl $1, $0
spl $1, $0
mov #8, $0
add #-3342, $2
mov <-2, <1
spl @0, $347
mov $3, <-1203
jmz $-5, $-5
mov $1, <-2
dat <2667, <-2666
end 5
