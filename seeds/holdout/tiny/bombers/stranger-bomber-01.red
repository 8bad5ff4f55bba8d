;redcode-tiny
;name stranger-bomber-01
;author bred by brood
;strategy Bred from scanner-in-place, bomber-and-clear, kill-clear, decoy-maker.
;strategy Made by: brood run --game tiny --init random --without league --design bomber-and-clear --children 64
;strategy --placements 20 --battles 100k --seed 1216 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 800
dat.f $0, $72
dat.f $0, $0
dat.f $-257, $-257
mov.i $9, *2
mov.i $8, @1
mov.i $181, *362
add.f $-4, $-1
djn.b $-4, #20
spl.b #0, #-7
mov.i $2, >-9
djn.f $-1, >-10
dat.f <267, $14
spl.b #181, >1
mov.i <186, {188
mov.i <192, {194
mov.i <198, {200
djn.f $-13, <180
end 13
