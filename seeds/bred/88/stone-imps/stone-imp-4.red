;redcode
;name stone-imp-4
;author bred by brood
;strategy Bred from loop-and-imps, plain-stone, imp-spiral, decoy.
;strategy Made by: brood run --game 88 --init random --without league --design loop-and-imps --design plain-stone
;strategy --weight papers=0.3 --children 48 --placements 10 --battles 50k --seed 2401 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
spl $0, <1543
mov $3, $3668
add #1951, $-1
djn $-2, <731
dat <1, <1
mov $-1, $2295
mov $-3, $2293
mov $-5, $2291
mov $-7, $2289
mov $-9, $2287
spl $2286, $0
spl $1, $0
spl $1, $0
spl $1, $0
spl $1, $0
spl $2, $0
jmp @0, $3
add #2667, $-1
dat <-787, <-264
mov $0, $2667
dat #0, #0
dat #0, #0
dat #0, #0
dat #0, #0
dat #0, #0
dat #1, #1
dat #2, #1
dat #3, #1
dat #4, #1
dat #5, #1
dat #6, #1
dat #7, #1
dat #8, #1
dat #9, #1
dat #10, #1
dat #11, #1
dat #12, #1
dat #13, #1
dat #14, #1
dat #15, #1
dat #16, #1
dat #17, #1
dat #18, #1
dat #19, #1
dat #20, #1
dat #21, #1
end 5
