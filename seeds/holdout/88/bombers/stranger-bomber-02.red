;redcode
;name stranger-bomber-02
;author bred by brood
;strategy Bred from loop-in-place, vampire, decoy.
;strategy Made by: brood run --game 88 --init random --without league --design vampire --design loop-in-place
;strategy --children 48 --placements 10 --battles 36k --seed 1413 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
dat #2827, #-2827
spl $0, <-2709
mov $3, @3
add $-3, $2
djn $-2, <2306
jmp $365, $-362
dat #0, #0
dat #0, #0
mov $3, <-22
spl $-1, $0
jmp $-2, $0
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
end 1
