;redcode-94nop
;name paper-stone-7
;author bred by brood
;strategy Bred from paper-and-stone, small-shooting-paper, shuffle, shuffle, back-by-a, launch, hopping-stone,
;strategy quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design paper-and-stone --design
;strategy small-shooting-paper --design hopping-stone --design quickscan --avoid short-quickscan --placements 4 --seed
;strategy 513 --battles 36k && brood export --raw
;strategy That was at commit 074b220.
;assert CORESIZE == 8000
spl.b @0, $3591
mov.i }-1, >-1
mov.i >681, {2714
mov.i $2647, >2909
mov.i {-4, {1
djn.f $-1839, {1658
spl.b $2, <2285
spl.b $1, {-3429
spl.b $1, }-1143
mov.i <1, {1
spl.b $2627, $10
spl.b *-1, $0
mov.i <1, {1
jmp.b $-391, $-7
spl.b #0, #0
mov.i $4, @2
add.ab #3604, $1
mov.i $2, }-2196
djn.f $-3, <2790
dat.f #-2198, >1
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $505, $569
jmp.b $31, $0
seq.i $-907, $-843
jmp.b $28, $0
seq.i $-1379, $-1315
jmp.b $26, <-7
seq.i $-441, $-377
jmp.b $24, >-9
seq.i $1437, $1501
jmp.b $22, {22
seq.i $-2795, $-2731
jmp.b $20, }20
seq.i $963, $1027
djn.b $18, {18
seq.i $-2339, $-2275
jmp.b $15, <-17
seq.i $1899, $1963
jmp.b $13, >-19
seq.i $2377, $2441
jmp.b $11, {12
seq.i $3295, $3359
jmp.b $9, }10
seq.i $-3747, $-3683
djn.b $7, {8
seq.i $-3289, $-3225
jmp.b $5, {5
seq.i $2829, $2893
jmp.b $3, }3
sne.i $3767, $3831
jmp.b $-46, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #64, $2
mov.i $5, @1
mov.i $4, }470
add.ab #7, $-1
djn.b $-3, #14
jmp.b $-9, $0
dat.f {-85, >1
end 23
