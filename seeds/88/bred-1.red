;redcode
;name bred-1
;author bred by brood
;strategy Bred against the designed warriors.
;strategy Made by: brood run --game 88 --seed 1 --init random --placements 20 --children 48 --generations 16 --hill clear --hill imp --hill paper --hill pebble --hill scanner --hill stone-imp --hill stone && brood export --raw
spl $0, $496
add $-2, <570
add $1771, <570
mov $-3432, $-3
mov <-2, @3
spl $0, <-3505
slt <-1, <3153
sub $-6, <-7
djn $-1, <-2944
spl $0, <0
djn $-2, <1
end 0
