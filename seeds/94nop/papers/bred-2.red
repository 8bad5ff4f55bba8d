;redcode-94nop
;name bred-2
;author bred by brood
;strategy Bred against the designed warriors, and the bred ones before it.
;strategy Made by: brood run --game 94nop --seed 2 --init hill --placements 20 --children 48 --generations 16
;strategy --hill clear --hill imp --hill paper-clear --hill paper --hill pebble --hill ring --hill scanner
;strategy --hill stone-imp --hill stone --hill vampire --hill bred-1 && brood export --raw
;strategy Those opponents are all in the hill of commit bbadd5b.
spl.b $1, >-612
spl.b $1, $1
spl.b $1, $0
spl.b @0, $2721
mov.i }-1, >-1
spl.b @-1, $-1334
spl.b @0, $773
mov.i }-1, >-1
spl.b @0, $-2092
mov.i }-1, >-1
mov.i }-5, <-12
djn.f $-1, {1600
dat.f <1, {-9
end 0
