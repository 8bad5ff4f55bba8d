;name stranger-scanner-01
;author bred by brood
;strategy Bred from stun-scanner.
;strategy Made by: brood run --game 1989 --init random --without league --design stun-scanner --children 32
;strategy --placements 10 --battles 18k --seed 1807 && brood export --raw
;strategy That was at commit bbadd5b.
start: jmp 2
dat #-1
add #18 1
jmz -1 -2523
mov 7 @-1
sub #1 -2
mov 4 @-3
djn -5 5
mov #0 @-7
djn -1 -8
spl 0
jmp -1
dat #1
