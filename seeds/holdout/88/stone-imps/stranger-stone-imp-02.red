;redcode
;name stranger-stone-imp-02
;author bred by brood
;strategy Bred from loop-and-imps, shuffling-stone, imp-spiral.
;strategy Made by: brood run --game 88 --init random --without league --design loop-and-imps --design shuffling-stone
;strategy --children 48 --placements 10 --battles 36k --seed 1406 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
spl $0, <2667
mov <3550, $-3554
add $2, $-1
djn $-2, <-2050
dat #-930, #930
mov $-1, $761
mov $-3, $759
mov $-5, $757
mov $-7, $755
mov $-9, $753
spl $752, $0
spl $1, $0
spl $1, $0
spl $1, $0
spl $1, $0
spl $1, $0
spl $2, $0
jmp @0, $3
add #1143, $-1
dat <-1271, <-24
mov $0, $1143
end 5
