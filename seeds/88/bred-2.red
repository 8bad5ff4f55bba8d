;redcode
;name bred-2
;author bred by brood
;strategy Bred against the designed warriors, and the bred ones before it.
;strategy Made by: brood run --game 88 --seed 2 --init hill --placements 20 --children 48 --generations 16 --hill clear --hill imp --hill paper --hill pebble --hill scanner --hill stone-imp --hill stone --hill bred-1 && brood export --raw
spl $0, $496
add $3327, <570
add $1771, <570
mov $-3432, $-3
mov $3, @3
spl $0, <-3505
slt <-1, <3153
sub $-6, <-230
djn $-1, <-2944
spl $0, <3
djn $-2, <1
end 0
