;redcode
;name stranger-stone-01
;author bred by brood
;strategy Bred from booted-loop, plain-stone, decoy.
;strategy Made by: brood run --game 88 --init random --without league --design booted-loop --design plain-stone
;strategy --children 48 --placements 10 --battles 36k --seed 1408 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
spl $0, <1909
mov $3, $3730
add #739, $-1
djn $-2, <3852
dat <-1, <-2666
mov $-1, $-147
mov $-3, $-149
mov $-5, $-151
mov $-7, $-153
mov $-9, $-155
jmp $-156, $0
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
end 5
