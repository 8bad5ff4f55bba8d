;redcode-94nop
;name stone-imp-5
;author bred by brood
;strategy Bred from stone-before-imps, launch, a-field-spiral, hopping-stone, empty-gap, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design stone-before-imps --design
;strategy hopping-stone --design a-field-spiral --without starts --design quickscan --avoid short-quickscan --avoid
;strategy opening-first --placements 4 --seed 805 --battles 170k && brood export --raw
;strategy That was at commit 78ff655.
;assert CORESIZE == 8000
mov.i $19, $3931
spl.b $2, <2285
spl.b $1, {-3429
spl.b $1, }-1143
mov.i <3, {3
mov.i <3, {3
djn.b *2, #6
jmp.b $1320, $8
dat.f $3924, $12
spl.b #2668, >1
mov.i $3, $3
add.f $-2, $1
djn.f $-2667, <-2583
mov.i #2667, *0
spl.b #0, #0
mov.i $4, @2
add.ab #-3044, $1
mov.i $2, }2479
djn.f $-3, <-1471
dat.f #2478, >1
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
seq.i $505, $693
jmp.b $31, $0
seq.i $-907, $-719
jmp.b $28, $0
seq.i $-1379, $-1191
jmp.b $26, <-7
seq.i $-441, $-253
jmp.b $24, >-9
seq.i $1437, $1625
jmp.b $22, {22
seq.i $-2795, $-2607
jmp.b $20, }20
seq.i $963, $1151
djn.b $18, {18
seq.i $-2339, $-2151
jmp.b $15, <-17
seq.i $1899, $2087
jmp.b $13, >-19
seq.i $2377, $2565
jmp.b $11, {12
seq.i $3295, $3483
jmp.b $9, }10
seq.i $-3747, $-3559
djn.b $7, {8
seq.i $-3289, $-3101
jmp.b $5, {5
seq.i $2829, $3017
jmp.b $3, }3
sne.i $3767, $3955
jmp.b $-63, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #188, $2
mov.i $5, @1
mov.i $4, }470
add.ab #7, $-1
djn.b $-3, #20
jmp.b $-9, $0
dat.f {-45, >1
end 34
