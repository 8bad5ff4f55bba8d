;redcode-94nop
;name stone-imp-2
;author bred by brood
;strategy Bred from stone-before-imps, launch, imp-spiral, hopping-stone, wide-gap, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design stone-before-imps --design
;strategy hopping-stone --design imp-spiral --without starts --design wide-gap --design quickscan --avoid
;strategy short-quickscan --avoid opening-first --placements 4 --seed 821 --battles 200k && brood export --raw
;strategy That was at commit 025fa55.
;assert CORESIZE == 8000
mov.i $19, $-2885
spl.b $2, <2285
spl.b $1, {-3429
spl.b $1, }-1143
mov.i <3, {3
mov.i <3, {3
djn.b *2, #6
jmp.b $851, $8
dat.f $-2892, $12
spl.b #2668, >1
mov.i $3, $3
add.a $-2, $1
djn.f $-2667, <-1319
mov.i #3537, $2667
spl.b #0, #0
mov.i $4, @2
add.ab #3602, $1
mov.i $2, }-2201
djn.f $-3, <-1956
dat.f #-2199, >1
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
add.i >0, #4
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
seq.i $505, $560
jmp.b $31, $0
seq.i $-907, $-852
jmp.b $28, $0
seq.i $-1379, $-1324
jmp.b $26, <-7
seq.i $-441, $-386
jmp.b $24, >-9
seq.i $1437, $1492
jmp.b $22, {22
seq.i $-2795, $-2740
jmp.b $20, }20
seq.i $963, $1018
djn.b $18, {18
seq.i $-2339, $-2284
jmp.b $15, <-17
seq.i $1899, $1954
jmp.b $13, >-19
seq.i $2377, $2432
jmp.b $11, {12
seq.i $3295, $3350
jmp.b $9, }10
seq.i $-3747, $-3692
djn.b $7, {-17
seq.i $-3289, $-3234
jmp.b $5, {5
seq.i $2829, $2884
jmp.b $3, }3
sne.i $3767, $3822
jmp.b $-83, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #55, $2
mov.i $5, @1
mov.i $4, }470
add.ab #7, $-1
djn.b $-3, #14
jmp.b $-9, $0
dat.f {-55, >1
end 54
