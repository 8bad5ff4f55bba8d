;redcode-94nop
;name stone-imp-9
;author bred by brood
;strategy Bred from stone-and-imps, plain-stone, imp-spiral, empty-gap, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design stone-and-imps --design plain-stone
;strategy --design imp-spiral --design quickscan --avoid short-quickscan --placements 4 --seed 517 --battles 40k &&
;strategy brood export --raw
;strategy That was at commit 074b220.
;assert CORESIZE == 8000
spl.b #0, #0
spl.b #0, #0
mov.i $4, $-2483
add.ab #-2486, $-1
djn.f $-2, <-3898
dat.f $0, $0
dat.f >-1, >1
spl.b #2668, >1
mov.i $3, $3
add.a $-2, $1
djn.f $-2667, <-2949
mov.i #-1567, $2667
mov.i <7, {7
mov.i <6, {6
mov.i <5, {5
mov.i <4, {4
mov.i <3, {3
mov.i <2, {2
mov.i <1, {1
spl.b $3661, $-12
mov.i <5, {5
mov.i <4, {4
mov.i <3, {3
mov.i <2, {2
mov.i <1, {1
jmp.b $681, $-13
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
seq.i $505, $618
jmp.b $31, $0
seq.i $-907, $-794
jmp.b $28, $0
seq.i $-1379, $-1266
jmp.b $26, <-7
seq.i $-441, $-328
jmp.b $24, >-9
seq.i $1437, $1550
jmp.b $22, {22
seq.i $-2795, $-2682
jmp.b $20, }20
seq.i $963, $1076
djn.b $18, {18
seq.i $-2339, $-2226
jmp.b $15, <-17
seq.i $1899, $2012
jmp.b $13, >-19
seq.i $2377, $2490
jmp.b $11, {12
seq.i $3295, $3408
jmp.b $9, }10
seq.i $-3747, $-3634
djn.b $7, {8
seq.i $-3289, $-3176
jmp.b $5, {5
seq.i $2829, $2942
jmp.b $3, }3
sne.i $3767, $3880
jmp.b $-67, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #113, $2
mov.i $5, @1
mov.i $4, }470
add.ab #7, $-1
djn.b $-3, #14
jmp.b $-9, $0
dat.f {-85, >1
end 50
