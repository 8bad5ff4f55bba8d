;redcode
;name stranger-bomber-01
;author bred by brood
;strategy Bred from booted-loop, stun-bomber.
;strategy Made by: brood run --game 88 --init random --without league --design stun-bomber --design booted-loop
;strategy --children 48 --placements 10 --battles 36k --seed 1412 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
mov $3, $1835
add #-559, $-1
jmn $-2, $-2
spl $0, <-16
mov $2, <-11
djn $-1, <-3031
dat <2667, <-10
mov $-1, $3099
mov $-3, $3097
mov $-5, $3095
mov $-7, $3093
mov $-9, $3091
mov $-11, $3089
mov $-13, $3087
jmp $3086, $0
end 7
