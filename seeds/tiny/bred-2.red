;redcode-tiny
;name bred-2
;author bred by brood
;strategy Bred against the designed warriors, and the bred ones before it.
;strategy Made by: brood run --game tiny --seed 2 --init hill --placements 40 --generations 30 --hill clear --hill imp --hill paper-clear --hill paper --hill pebble --hill ring --hill scanner --hill stone-imp --hill stone --hill vampire --hill bred-1 && brood export --raw
spl.b @0, $372
mov.i }-1, >318
dat.f $31, $23
add.i {-1, <4
dat.f $0, $0
dat.f $14, $14
add.f $-1, $-4
sne.i *-5, @-5
djn.b $-2, {-166
mov.i $2, >-7
djn.b $-1, #12
spl.b #0, $0
mov.i $2, >-10
jmp.b $-1, $0
dat.f $0, $14
end 6
