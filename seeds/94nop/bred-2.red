;redcode-94nop
;name bred-2
;author bred by brood
;strategy Bred against the designed warriors, and the bred ones before it.
;strategy Made by: brood run --game 94nop --seed 2 --init hill --placements 20 --children 48 --generations 16 --hill clear --hill imp --hill paper-clear --hill paper --hill pebble --hill ring --hill scanner --hill stone-imp --hill stone --hill vampire --hill bred-1 && brood export --raw
spl.b $2, $0
spl.b $1, $0
spl.b $1, $0
spl.b @0, $2644
mov.i }-1, >-1
spl.b @0, $3447
mov.i }-1, >-1
mov.i $1, >1333
dat.f <2666, <-2667
end 0
