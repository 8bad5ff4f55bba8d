;redcode-lp
;name scanner-3
;author bred by brood
;strategy Bred from scanner-in-place, deep-eraser, empty-gap, decoy-maker.
;strategy Made by: brood run --game lp --init random --without league --design eraser --children 48 --placements 10
;strategy --battles 80k --seed 2502 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8
dat.f $0, $955
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
mov.i $9, <-4
mov.i >-5, >-5
jmn.f $-2, >-6
add.ab #9, $-7
jmz.f $-1, <-8
slt.b $-9, #16
djn.b $-6, $-10
djn.b $-4, #12
jmp.b $-5, }-8
spl.b #1, #1
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
mov.i <-2433, {-2431
mov.i <-2427, {-2425
mov.i <-2421, {-2419
mov.i <-2415, {-2413
mov.i <-2409, {-2407
mov.i <-2403, {-2401
djn.f $-63, <-2439
end 65
