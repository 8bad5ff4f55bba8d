;redcode-tiny
;name bred-1
;author bred by brood
;strategy Bred against the designed warriors.
;strategy Made by: brood run --game tiny --seed 1 --init random --placements 40 --generations 30 --hill clear --hill imp --hill paper-clear --hill paper --hill pebble --hill ring --hill scanner --hill stone-imp --hill stone --hill vampire && brood export --raw
spl.b $1, $0
spl.b $2, $1
seq.i <380, $-65
spl.b $1, @0
spl.b @0, $87
mov.i }-1, >-1
djn.b $-1, *3
djn.b $238, <4
mov.i }-1, }260
add.i >-318, $3
add.ab {0, @-61
mov.i $-296, <286
end 0
