;redcode-94nop
;name oneshot-5
;author bred by brood
;strategy Bred from scanner-in-place, fast-oneshot, stun-clear, wide-gap, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design scanner-in-place --design fast-oneshot
;strategy --without starts --design wide-gap --design quickscan --avoid short-quickscan --avoid opening-first
;strategy --placements 4 --seed 834 --battles 300k && brood export --raw
;strategy That was at commit bdf9366.
;assert CORESIZE == 8000
dat.f $-2684, $-2691
dat.f $0, $0
dat.f $1, $9
spl.b #2947, $9
mov.i *-2, >-4
mov.i *-3, >-5
djn.f $-2, }-3
dat.f $0, $0
dat.f $0, $0
add.f $6, $-9
sne.i *-10, @-10
add.f $4, $-11
sne.i *-12, @-12
djn.f $-4, <-2867
jmp.b $-11, $0
dat.f $15, $15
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
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $505, $596
jmp.b $31, $0
seq.i $-907, $-816
jmp.b $28, $0
seq.i $-1379, $-1288
jmp.b $26, <-7
seq.i $-441, $-350
jmp.b $24, >-9
seq.i $1437, $1528
jmp.b $22, {22
seq.i $-2795, $-2704
jmp.b $20, }20
seq.i $963, $1054
djn.b $18, {18
seq.i $-2339, $-2248
jmp.b $15, <-17
seq.i $1899, $1990
jmp.b $13, >-19
seq.i $2377, $2468
jmp.b $11, {12
seq.i $3295, $3386
jmp.b $9, }10
seq.i $-3747, $-3656
djn.b $7, {8
seq.i $-3289, $-3198
jmp.b $5, {5
seq.i $2829, $2920
jmp.b $3, }3
sne.i $3767, $3858
jmp.b $-67, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #91, $2
mov.i $5, @1
mov.i $4, }470
add.ab #7, $-1
djn.b $-3, #14
jmp.b $-9, $0
dat.f {-85, >1
end 48
