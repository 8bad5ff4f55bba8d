;redcode-94nop
;name stone-imp-1
;author bred by brood
;strategy Bred from stone-before-imps, launch, imp-spiral, hopping-stone, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design stone-before-imps --design
;strategy hopping-stone --design imp-spiral --without starts --design quickscan --avoid short-quickscan --avoid
;strategy opening-first --placements 4 --seed 801 --battles 170k && brood export --raw
;strategy That was at commit 78ff655.
;assert CORESIZE == 8000
mov.i $19, $1465
spl.b $2, <2285
spl.b $1, {-3429
spl.b $1, }-1143
mov.i <3, {3
mov.i <3, {3
djn.b *2, #6
jmp.b $-2111, $8
dat.f $1458, $12
spl.b #2668, >1
mov.i $3, $3
add.a $-2, $1
djn.f $-2667, <-3928
mov.i #563, $2667
spl.b #0, #0
mov.i $4, @2
add.ab #3492, $1
mov.i $2, }-2254
djn.f $-3, <-470
dat.f #-2254, >1
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $505, $623
jmp.b $31, $0
seq.i $-907, $-789
jmp.b $28, $0
seq.i $-1379, $-1261
jmp.b $26, <-7
seq.i $-441, $-323
jmp.b $24, >-9
seq.i $1437, $1555
jmp.b $22, {22
seq.i $-2795, $-2677
jmp.b $20, }20
seq.i $963, $1081
djn.b $18, {18
seq.i $-2339, $-2221
jmp.b $15, <-17
seq.i $1899, $2017
jmp.b $13, >-19
seq.i $2377, $2495
jmp.b $11, {12
seq.i $3295, $3413
jmp.b $9, }10
seq.i $-3747, $-3629
djn.b $7, {8
seq.i $-3289, $-3171
jmp.b $5, {5
seq.i $2829, $2947
jmp.b $3, }3
sne.i $3767, $3885
jmp.b $-52, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #118, $2
mov.i $5, @1
mov.i $4, }470
add.ab #7, $-1
djn.b $-3, #10
jmp.b $-9, $0
dat.f {-55, >1
end 23
