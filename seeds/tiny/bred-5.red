;redcode-tiny
;name bred-5
;author bred by brood
;strategy Bred against the designed warriors, and the bred ones before it.
;strategy Made by: brood run --game tiny --seed 5 --init random --placements 40 --generations 30 --hill clear --hill imp --hill paper-clear --hill paper --hill pebble --hill ring --hill scanner --hill stone-imp --hill stone --hill vampire --hill bred-1 --hill bred-2 --hill bred-3 --hill bred-4 && brood export --raw
spl.b $1, {364
spl.b $1, *-1
spl.b $1, $0
spl.b @0, $146
mov.i }-1, >-1
mov.i }54, <-87
spl.b #-95, <260
mov.i }6, }2
mov.i }3, }-5
mov.i *207, }-327
nop.f {206, {0
mov.i *-1, $-277
djn.i $-4, $255
end 0
