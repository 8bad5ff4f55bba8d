;name stranger-oneshot-01
;author bred by brood
;strategy Bred from imp-first, carpet-oneshot.
;strategy Made by: brood run --game 1989 --init random --without league --design carpet-oneshot --children 32
;strategy --placements 10 --battles 18k --seed 1808 && brood export --raw
;strategy That was at commit bbadd5b.
mov 0 1
start: mov -1 -563
spl -563
jmp 2
dat #-1
add #9 1
jmz -1 889
add #20 -1
mov 5 @-2
sub #1 -3
djn -2 4
mov #0 @-7
djn -1 -8
spl 0
dat #3527
