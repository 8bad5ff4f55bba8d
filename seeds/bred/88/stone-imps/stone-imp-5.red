;redcode
;name stone-imp-5
;author bred by brood
;strategy Bred from loop-and-imps, shuffling-stone, imp-spiral, decoy.
;strategy Made by: brood run --game 88 --init random --without league --design loop-and-imps --design shuffling-stone
;strategy --weight papers=0.3 --children 48 --placements 10 --battles 50k --seed 2402 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
spl $0, <-1337
mov <-2637, $2638
add $2, $-1
djn $-2, <-3535
dat <-863, #863
mov $-1, $-1192
mov $-3, $-1194
mov $-5, $-1196
mov $-7, $-1198
mov $-9, $-1200
spl $-1201, $0
spl $1, $0
spl $1, $0
spl $1, $0
spl $1, $0
spl $2, $0
jmp @0, $3
add #2667, $-1
dat <3201, <1313
mov $0, $2667
dat #0, #0
dat #0, #0
dat #0, #0
dat #0, #0
dat #0, #0
dat #0, #0
dat #0, #0
dat #0, #0
dat #0, #0
dat #0, #0
dat #0, #0
dat #0, #0
dat #0, #0
dat #0, #0
dat #0, #0
dat #0, #0
dat #0, #0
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
dat #22, #1
dat #23, #1
dat #24, #1
dat #25, #1
dat #26, #1
dat #27, #1
dat #28, #1
dat #29, #1
dat #30, #1
dat #31, #1
dat #32, #1
dat #33, #1
dat #34, #1
dat #35, #1
dat #36, #1
dat #37, #1
dat #38, #1
dat #39, #1
dat #40, #1
dat #41, #1
dat #42, #1
dat #43, #1
dat #44, #1
dat #45, #1
dat #46, #1
end 5
