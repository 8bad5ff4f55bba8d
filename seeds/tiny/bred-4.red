;redcode-tiny
;name bred-4
;author bred by brood
;strategy Bred against the designed warriors, and the bred ones before it.
;strategy Made by: brood run --game tiny --seed 4 --init hill --placements 40 --generations 30 --hill clear --hill imp --hill paper-clear --hill paper --hill pebble --hill ring --hill scanner --hill stone-imp --hill stone --hill vampire --hill bred-1 --hill bred-2 --hill bred-3 && brood export --raw
spl.b @19, $0
dat.f $31, $23
add.i {-1, <4
dat.f $0, $0
dat.f $14, $14
add.f $-1, $-4
sne.i *-5, @-5
djn.b $-2, {-169
mov.i $2, >-7
djn.b $-1, #31
spl.b #389, $115
mov.i $2, >-10
jmp.b $-1, $0
dat.f $0, $14
end 5
