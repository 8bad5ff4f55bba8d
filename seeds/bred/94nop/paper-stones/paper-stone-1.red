;redcode-94nop
;name paper-stone-1
;author bred by brood
;strategy Bred from stone-before-paper, launch, checking-paper, hopping-stone, wide-gap, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design stone-before-paper --design
;strategy checking-paper --design hopping-stone --without starts --design wide-gap --design quickscan --avoid
;strategy short-quickscan --avoid opening-first --placements 4 --seed 825 --battles 150k && brood export --raw
;strategy That was at commit 025fa55.
;assert CORESIZE == 8000
mov.i $21, $-2392
spl.b $2, <2285
spl.b $1, {-3429
spl.b $1, }-1143
mov.i <5, {5
mov.i <1, {1
spl.b $-2397, $16
spl.b *-1, $0
spl.b *-2, $0
jmp.b $-2250, $7
spl.b $-2257, <3
mov.i >2, }-1
mov.i $2, >-698
jmz.f $-3, $3
dat.f <2667, <-2666
dat.f $0, $0
spl.b #0, #0
mov.i $4, @2
add.ab #-2128, $1
mov.i $2, }2936
djn.f $-3, <-74
dat.f #2936, >1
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
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $505, $625
jmp.b $31, $0
seq.i $-907, $-787
jmp.b $28, $0
seq.i $-1379, $-1259
jmp.b $26, <-7
seq.i $-441, $-321
jmp.b $24, >-9
seq.i $1437, $1557
jmp.b $22, {22
seq.i $-2795, $-2675
jmp.b $20, }20
seq.i $963, $1083
djn.b $18, {18
seq.i $-2339, $-2219
jmp.b $15, <-17
seq.i $1899, $2019
jmp.b $13, >-19
seq.i $2377, $2497
jmp.b $11, {12
seq.i $3295, $3415
jmp.b $9, }10
seq.i $-3747, $-3627
djn.b $7, {8
seq.i $-3289, $-3169
jmp.b $5, {5
seq.i $2829, $2949
jmp.b $3, }3
sne.i $3767, $3887
jmp.b $-85, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #120, $2
mov.i $5, @1
mov.i $4, }470
add.ab #7, $-1
djn.b $-3, #13
jmp.b $-9, $0
dat.f {-85, >1
end 56
