;name stranger-paper-01
;author bred by brood
;strategy Bred from bombing-paper, fixed-shot.
;strategy Made by: brood run --game 1989 --init random --without league --design bombing-paper --children 32
;strategy --placements 10 --battles 18k --seed 1801 && brood export --raw
;strategy That was at commit bbadd5b.
start: jmp 2
dat #0
mov #10 -1
mov @-2 @8
sub #1 7
djn -2 -4
add #1 5
spl @4
add #2072 3
mov #0 -666
jmp -8
dat #-2774
