;redcode
;name stranger-imp-hybrid-01
;author bred by brood
;strategy Bred from loop-and-imps, vampire, imp-spiral.
;strategy Made by: brood run --game 88 --init random --without league --design loop-and-imps --design vampire
;strategy --children 48 --placements 10 --battles 36k --seed 1407 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
dat #161, #-161
spl $0, <2346
mov $3, @3
add $-3, $2
djn $-2, <-2599
jmp $-3397, $3400
dat #0, #0
dat #0, #0
mov $3, <-40
spl $-1, $0
jmp $-2, $0
mov $-1, $-2905
mov $-3, $-2907
mov $-5, $-2909
mov $-7, $-2911
mov $-9, $-2913
mov $-11, $-2915
mov $-13, $-2917
mov $-15, $-2919
mov $-17, $-2921
mov $-19, $-2923
mov $-21, $-2925
spl $-2925, $0
spl $1, $0
spl $1, $0
spl $1, $0
spl $2, $0
jmp @0, $3
add #2667, $-1
dat <2493, <-1744
mov $0, $2667
end 11
