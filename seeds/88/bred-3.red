;redcode
;name bred-3
;author bred by brood
;strategy Bred against the designed warriors, and the bred ones before it.
;strategy Made by: brood run --game 88 --seed 3 --init random --placements 20 --children 48 --generations 16 --hill clear --hill imp --hill paper --hill pebble --hill scanner --hill stone-imp --hill stone --hill bred-1 --hill bred-2 && brood export --raw
mov #-3902, <2364
spl $0, <-2974
mov <1, <-117
djn $-3, $3567
mov $2387, $-2618
spl $0, <-1
spl <-417, @2
djn $-5, <-260
djn $-4, <117
end 0
