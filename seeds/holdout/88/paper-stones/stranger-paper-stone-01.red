;redcode
;name stranger-paper-stone-01
;author bred by brood
;strategy Bred from loop-and-paper, plain-stone, counting-paper.
;strategy Made by: brood run --game 88 --init random --without league --design loop-and-paper --design stone
;strategy --children 48 --placements 10 --battles 36k --seed 1403 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
spl $0, <3776
mov $3, $502
add #2379, $-1
djn $-2, <-555
dat <1, <1
mov $-1, $-2746
mov $-3, $-2748
mov $-5, $-2750
mov $-7, $-2752
mov $-9, $-2754
spl $-2755, $0
spl $1, $0
spl $1, $0
spl $1, $0
mov #8, $0
mov <-1, <1
spl @0, $-3602
mov $4, <-1905
mov $3, <889
jmz $-5, $-5
mov $0, $-1
dat <2667, <-2666
end 5
