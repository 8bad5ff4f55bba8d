;name stranger-paper-02
;author bred by brood
;strategy Bred from short-paper.
;strategy Made by: brood run --game 1989 --init random --without league --design short-paper --children 32
;strategy --placements 10 --battles 18k --seed 1802 && brood export --raw
;strategy That was at commit bbadd5b.
start: jmp 2
dat #0
mov #7 -1
mov @-2 @6
sub #1 5
djn -2 -4
spl @3
add #769 2
jmz -6 -7
dat #1534
