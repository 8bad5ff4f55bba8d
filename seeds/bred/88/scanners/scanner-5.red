;redcode
;name scanner-5
;author bred by brood
;strategy Bred from booted-loop, comparing-scanner, decoy.
;strategy Made by: brood run --game 88 --init random --without league --design comparing-scanner --children 48
;strategy --placements 10 --battles 60k --seed 2405 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
add $12, $1
cmp $-991, $-979
slt #25, $-1
djn $-3, <-3902
mov #14, $2
mov $4, <-4
djn $-1, #0
add #14, $-6
djn $-8, #61
spl $0, <-19
mov $2, <-24
djn $-1, <3211
dat #-979, #-979
mov $-1, $1374
mov $-3, $1372
mov $-5, $1370
mov $-7, $1368
mov $-9, $1366
mov $-11, $1364
mov $-13, $1362
mov $-15, $1360
mov $-17, $1358
mov $-19, $1356
mov $-21, $1354
mov $-23, $1352
mov $-25, $1350
jmp $1349, $0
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
end 13
