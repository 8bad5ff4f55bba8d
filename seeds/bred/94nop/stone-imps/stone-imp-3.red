;redcode-94nop
;name stone-imp-3
;author bred by brood
;strategy Bred from stone-before-imps, launch, a-field-spiral, hopping-stone, empty-gap, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design stone-before-imps --design
;strategy hopping-stone --design a-field-spiral --without starts --design quickscan --avoid short-quickscan --avoid
;strategy opening-first --placements 4 --seed 802 --battles 170k && brood export --raw
;strategy That was at commit 78ff655.
;assert CORESIZE == 8000
mov.i $24, $1714
spl.b $2, <2285
spl.b $1, {-3429
spl.b $1, }-1143
mov.i <3, {3
mov.i <3, {3
djn.b *2, #6
jmp.b $481, $8
dat.f $1703, $13
spl.b #2668, >1
mov.i $4, $4
add.f $-2, $1
djn.f $-2666, <-621
dat.f $0, $0
mov.i #2667, *0
spl.b #0, #0
mov.i $8, @2
add.ab #-3090, $1
mov.i $6, }-1544
djn.f $-3, <-2229
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f #-1545, >1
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
seq.i $505, $662
jmp.b $31, $0
seq.i $-907, $-750
jmp.b $28, $0
seq.i $-1379, $-1222
jmp.b $26, <-7
seq.i $-441, $-284
jmp.b $24, >-9
seq.i $1437, $1594
jmp.b $22, {22
seq.i $-2795, $-2638
jmp.b $20, }20
seq.i $963, $1120
djn.b $18, {18
seq.i $-2339, $-2182
jmp.b $15, <-17
seq.i $1899, $2056
jmp.b $13, >-19
seq.i $2377, $2534
jmp.b $11, {12
seq.i $3295, $3452
jmp.b $9, }10
seq.i $-3747, }2
djn.b $7, {8
seq.i $-2180, $-3132
jmp.b $5, {5
seq.i $2829, $2986
jmp.b $3, }3
sne.i $3767, $3924
jmp.b $-77, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #157, $2
mov.i $5, @1
mov.i $4, }470
add.ab #7, $-1
djn.b $-3, #14
jmp.b $-9, $0
dat.f {-65, >1
end 48
