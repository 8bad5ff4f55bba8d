;redcode
;name stranger-paper-02
;author bred by brood
;strategy Bred from paper-alone, stepping-paper, decoy.
;strategy Made by: brood run --game 88 --init random --without league --design paper-alone --design stepping-paper
;strategy --children 48 --placements 10 --battles 36k --seed 1402 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
spl $1, $0
spl $1, $0
spl $1, $0
mov #8, $0
add #-2068, $2
mov <-2, <1
spl @0, $2622
mov $3, <-1424
jmz $-5, $-5
mov $1, <2
dat <2667, <-2666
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
end 0
