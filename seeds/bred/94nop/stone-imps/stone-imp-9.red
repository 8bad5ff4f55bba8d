;redcode-94nop
;name stone-imp-9
;author bred by brood
;strategy Bred from stone-before-imps, launch, imp-spiral, plain-stone, wide-gap, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design stone-before-imps --design plain-stone
;strategy --design imp-spiral --without starts --design wide-gap --design quickscan --avoid short-quickscan --avoid
;strategy opening-first --placements 4 --seed 824 --battles 200k && brood export --raw
;strategy That was at commit bdf9366.
;assert CORESIZE == 8000
mov.i $18, $-2421
spl.b $2, <2285
spl.b $1, {-3429
spl.b $1, }-1143
mov.i <3, {3
mov.i <3, {3
djn.b *2, #6
jmp.b $-3783, $8
dat.f $-2427, $12
spl.b #2668, >1
mov.i $3, $3
add.a $-2, $1
djn.f $-2667, <-3882
mov.i #1031, $2667
spl.b #0, #0
mov.i $3, $2885
add.ab #2886, $-1
djn.f $-2, <-3382
dat.f >-1, >1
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
seq.i $505, $673
jmp.b $31, $0
seq.i $-907, $-739
jmp.b $28, $0
seq.i $-1379, $-1211
jmp.b $26, <-7
seq.i $-441, $-273
jmp.b $24, >-9
seq.i $1437, $1605
jmp.b $22, {22
seq.i $-2795, $-2627
jmp.b $20, }20
seq.i $963, $1131
djn.b $18, {18
seq.i $-2339, $-2171
jmp.b $15, <-17
seq.i $1899, $2067
jmp.b $13, >-19
seq.i $2377, $2545
add.b $11, {12
seq.i $3295, $3463
jmp.b $9, }10
seq.i $-3747, $-3579
djn.b $7, {8
seq.i $-3289, $-3121
jmp.b $5, {5
seq.i $2829, $2997
jmp.b $3, }3
sne.i $3767, $3935
jmp.b $-80, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #168, $2
mov.i $5, @1
mov.i $4, }470
add.ab #7, $-1
djn.b $-3, #7
jmp.b $-9, $0
dat.f {-40, >1
end 51
