;name stranger-paper-03
;author bred by brood
;strategy Bred from imp-first, bombing-paper, fixed-shot.
;strategy Made by: brood run --game 1989 --init random --without league --design paper --design imp-first --children 32
;strategy --placements 10 --battles 18k --seed 1803 && brood export --raw
;strategy That was at commit bbadd5b.
mov 0 1
start: mov -1 -3889
spl -3889
jmp 2
dat #0
mov #10 -1
mov @-2 @8
sub #1 7
djn -2 -4
add #1 5
spl @4
add #-2301 3
mov #0 -1279
jmp -8
dat #1706
