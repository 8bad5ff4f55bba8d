;name stranger-bomber-01
;author bred by brood
;strategy Bred from imp-first, stun-bomber.
;strategy Made by: brood run --game 1989 --init random --without league --design stun-bomber --children 32
;strategy --placements 10 --battles 18k --seed 1806 && brood export --raw
;strategy That was at commit bbadd5b.
mov 0 1
start: mov -1 -2873
spl -2873
jmp 2
dat #-1
add #3296 1
mov 4 -3236
djn -2 4
mov #0 @-4
djn -1 -5
spl 0
dat #209
