;redcode-94nop
;name stone-imp-4
;author bred by brood
;strategy Bred from stone-before-imps, launch, imp-spiral, hopping-stone, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design stone-before-imps --design
;strategy hopping-stone --design imp-spiral --without starts --design quickscan --avoid short-quickscan --avoid
;strategy opening-first --placements 4 --seed 804 --battles 170k && brood export --raw
;strategy That was at commit 78ff655.
;assert CORESIZE == 8000
mov.i $22, $1912
spl.b $2, <2285
spl.b $1, {-3429
spl.b $1, }-1143
mov.i <3, {3
mov.i <3, {3
djn.b *2, #6
jmp.b $-636, $8
dat.f $1902, $12
spl.b #2668, >1
mov.i $3, $3
add.a $-2, $1
djn.f $-2667, <2647
mov.i #-1678, $2667
spl.b #0, #0
mov.i $7, @2
add.ab #-3518, $1
mov.i $5, }-1761
djn.f $-3, <-2593
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f #-1759, >1
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $505, $559
jmp.b $31, $0
seq.i $-907, $-853
jmp.b $28, $0
seq.i $-1379, $-1325
jmp.b $26, <-7
seq.i $-441, $-387
jmp.b $24, >-9
seq.i $1437, $1491
jmp.b $22, {22
seq.i $-2795, $-2741
jmp.b $20, }20
seq.i $963, $1017
djn.b $18, {18
seq.i $-2339, $-2285
jmp.b $15, <-17
seq.i $1899, $1953
jmp.b $13, >-19
seq.i $2377, $2431
jmp.b $11, {12
seq.i $3295, $3349
jmp.b $9, }10
seq.i $-3747, $-3693
djn.b $7, {8
seq.i $-3289, $-3235
jmp.b $5, {5
seq.i $2829, $2883
jmp.b $3, }3
sne.i $3767, $3821
jmp.b $-55, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #54, $2
mov.i $5, @1
mov.i $4, }470
add.ab #7, $-1
djn.b $-3, #14
jmp.b $-9, $0
dat.f {-85, >1
end 26
