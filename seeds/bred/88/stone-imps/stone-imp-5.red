;redcode
;name stone-imp-5
;author bred by brood
;strategy Bred from loop-and-imps, shuffling-stone, imp-spiral.
;strategy Made by: brood run --game 88 --init random --without league --design loop-and-imps --design shuffling-stone
;strategy --design no-gap --weight papers=0.3 --children 48 --placements 10 --battles 50k --seed 2421 && brood export
;strategy --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
spl $0, <529
mov <-1471, $-2941
add $2, $-1
djn $-2, <-1416
dat <-2437, #3126
mov $-1, $-634
mov $-3, $-636
mov $-5, $-638
mov $-7, $-640
mov $-9, $-642
spl $-643, $0
spl $1, $0
spl $1, $0
spl $1, $0
spl $1, $0
spl $2, $0
jmp @0, $3
add #2667, $-1
dat <3561, <519
mov $0, $2667
end 5
