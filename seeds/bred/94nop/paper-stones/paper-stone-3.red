;redcode-94nop
;name paper-stone-3
;author bred by brood
;strategy Bred from paper-and-stone, bombing-paper, back-by-b, launch, hopping-stone, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design paper-and-stone --design bombing-paper
;strategy --design hopping-stone --design quickscan --avoid short-quickscan --placements 4 --seed 511 --battles 36k &&
;strategy brood export --raw
;strategy That was at commit 074b220.
;assert CORESIZE == 8000
spl.b @0, >-2815
mov.i }-1, >-1
spl.b @0, }2088
mov.i }-1, >-1
mov.i $3, }-1227
mov.i {-3, <1
jmp.b @0, <1793
dat.f <2667, <-2666
spl.b $1, <2285
spl.b $1, {-3429
spl.b $1, }-1143
mov.i <1, {1
spl.b $1559, $12
spl.b *-1, $0
mov.i <1, {1
jmp.b $3790, $-7
spl.b #0, #0
mov.i $4, @2
add.ab #-3626, $1
mov.i $2, }-1814
djn.f $-3, <-124
dat.f #-1813, >1
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $505, $632
jmp.b $31, $0
seq.i $-907, $-780
jmp.b $28, $0
seq.i $-1379, $-1252
jmp.b $26, <-7
seq.i $-441, $-314
jmp.b $24, >-9
seq.i $1437, $1564
jmp.b $22, {22
seq.i $-2795, $-2668
jmp.b $20, }20
seq.i $963, $1090
djn.b $18, {18
seq.i $-2339, $-2212
jmp.b $15, <-17
seq.i $1899, $2026
jmp.b $13, >-19
seq.i $2377, $2504
jmp.b $11, {12
seq.i $3295, $3422
jmp.b $9, }10
seq.i $-3747, $-3620
djn.b $7, {8
seq.i $-3289, $-3162
jmp.b $5, {5
seq.i $2829, $2956
jmp.b $3, }3
sne.i $3767, $3894
jmp.b $-46, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #127, $2
mov.i $5, @1
mov.i $4, }470
add.ab #7, $-1
djn.b $-3, #14
jmp.b $-9, $0
dat.f {-85, >1
end 25
