;redcode-94nop
;name paper-stone-7
;author bred by brood
;strategy Bred from stone-before-paper, launch, small-bombing-paper, checked-back, hopping-stone, wide-gap, quickscan,
;strategy burst.
;strategy Made by: brood run --game 94nop --init random --without league --design stone-before-paper --design
;strategy small-bombing-paper --design hopping-stone --without starts --design wide-gap --design quickscan --avoid
;strategy short-quickscan --avoid opening-first --placements 4 --seed 826 --battles 150k && brood export --raw
;strategy That was at commit 025fa55.
;assert CORESIZE == 8000
mov.i $21, $1238
spl.b $2, <2285
spl.b $1, {-3429
spl.b $1, }-1143
mov.i <5, {5
mov.i <1, {1
spl.b $1233, $16
spl.b *-1, $0
spl.b *-2, $0
jmp.b $337, $7
spl.b @0, $3457
mov.i }-1, >-1
mov.i $3, }-2134
mov.i {-3, {1
jmz.a $-624, $-4
dat.f <2667, <-2666
spl.b #0, #0
mov.i $4, @2
add.ab #-2508, $1
mov.i $2, }-1253
djn.f $-3, <1035
dat.f #-1254, >1
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
djn.b @2, $-3674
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
seq.i $505, $661
jmp.b $31, $0
seq.i $-907, $-751
jmp.b $28, $0
seq.i $-1379, $-1223
jmp.b $26, <-7
seq.i $-441, $-285
jmp.b $24, >-9
seq.i $1437, $1593
jmp.b $22, {22
seq.i $-2795, $-2639
jmp.b $20, }20
seq.i $963, $1119
djn.b $18, {18
seq.i $-2339, $-2183
jmp.b $15, <-17
seq.i $1899, $2055
jmp.b $13, >-19
seq.i $2377, $2533
jmp.b $11, {12
seq.i $3295, $3451
jmp.b $9, }10
seq.i $-3747, $-3591
djn.b $7, {8
seq.i $-3289, $-3133
jmp.b $5, {5
seq.i $2829, $2985
jmp.b $3, }3
sne.i $3767, $-3379
jmp.b $-82, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #156, $2
mov.i $5, @1
mov.i $4, }470
add.ab #7, $-1
djn.b $-3, #14
jmp.b $-9, $0
dat.f {-65, >1
end 53
