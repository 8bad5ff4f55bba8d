;name stranger-stone-01
;author bred by brood
;strategy Bred from stone.
;strategy Made by: brood run --game 1989 --init random --without league --design stone --design no-opening --children 32
;strategy --placements 10 --battles 18k --seed 1804 && brood export --raw
;strategy That was at commit bbadd5b.
start: jmp 1
add #-868 1
mov #1 3030
jmp -2
