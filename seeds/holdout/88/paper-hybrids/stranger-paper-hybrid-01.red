;redcode
;name stranger-paper-hybrid-01
;author bred by brood
;strategy Bred from loop-and-paper, comparing-scanner, stepping-paper, decoy.
;strategy Made by: brood run --game 88 --init random --without league --design loop-and-paper --design scanner
;strategy --children 48 --placements 10 --battles 36k --seed 1404 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
add $12, $1
cmp $-2677, $-2665
slt #25, $-1
djn $-3, <2616
mov #14, $2
mov $4, <-4
djn $-1, #0
add #14, $-6
djn $-8, #90
spl $0, <-19
mov $2, <-36
djn $-1, <-1553
dat #-2665, #-2665
mov $-1, $3297
mov $-3, $3295
mov $-5, $3293
mov $-7, $3291
mov $-9, $3289
mov $-11, $3287
mov $-13, $3285
mov $-15, $3283
mov $-17, $3281
mov $-19, $3279
mov $-21, $3277
mov $-23, $3275
mov $-25, $3273
spl $3272, $0
spl $1, $0
spl $1, $0
spl $1, $0
mov #8, $0
add #-1202, $2
mov <-2, <1
spl @0, $2014
mov $3, <-2500
jmz $-5, $-5
mov $1, <1
dat <1, <-2666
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
end 13
