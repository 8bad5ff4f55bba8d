;name stranger-stone-imp-01
;author bred by brood
;strategy Bred from imp-first, stone.
;strategy Made by: brood run --game 1989 --init random --without league --design stone --design imp-first --children 32
;strategy --placements 10 --battles 18k --seed 1805 && brood export --raw
;strategy That was at commit bbadd5b.
mov 0 1
start: mov -1 904
spl 904
jmp 1
add #-2836 1
mov #1 2022
jmp -2
