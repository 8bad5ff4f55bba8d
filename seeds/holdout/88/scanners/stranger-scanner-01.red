;redcode
;name stranger-scanner-01
;author bred by brood
;strategy Bred from loop-in-place, comparing-scanner.
;strategy Made by: brood run --game 88 --init random --without league --design comparing-scanner --design loop-in-place
;strategy --children 48 --placements 10 --battles 36k --seed 1410 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
add $12, $1
cmp $-1642, $-1630
slt #25, $-1
djn $-3, <-2870
mov #14, $2
mov $4, <-4
djn $-1, #0
add #14, $-6
djn $-8, #83
spl $0, <-24
mov $2, <-29
djn $-1, <2871
dat #-1630, #-1630
end 0
