;redcode-tiny
;name bred-3
;author bred by brood
;strategy Bred against the designed warriors, and the bred ones before it.
;strategy Made by: brood run --game tiny --seed 3 --init random --placements 40 --generations 30 --hill clear --hill imp --hill paper-clear --hill paper --hill pebble --hill ring --hill scanner --hill stone-imp --hill stone --hill vampire --hill bred-1 --hill bred-2 && brood export --raw
spl.b $1, $0
spl.b $1, $0
spl.b $1, $0
spl.b @0, $-287
mov.i }-1, >-1
spl.b $1, $0
spl.b $1, $0
spl.b @0, $112
mov.i }-1, >-1
mov.i <-5, <-251
nop.f >-43, @-2
spl.b $1, $0
djn.b $-4, $-370
slt.f $-33, >-2
mov.i }-296, #-297
spl.b $2, $0
djn.b $-214, >-54
spl.b {2, $0
spl.b $1, $0
spl.b @340, $112
end 0
