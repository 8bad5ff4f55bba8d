;redcode-94nop
;name stone-3
;author bred by brood
;strategy Bred from booted-stone, plain-stone, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design booted-stone --design plain-stone
;strategy --design quickscan --weight papers=0.3 --children 64 --placements 10 --battles 90k --seed 2309 && brood export
;strategy --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
spl.b #0, #0
spl.b #0, #0
mov.i $3, $-2879
add.ab #3764, $-1
djn.f $-2, <-214
dat.f >-1, >1
mov.i <6, {6
mov.i <5, {5
mov.i <4, {4
mov.i <3, {3
mov.i <2, {2
mov.i <1, {1
jmp.b $-1582, $-6
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $505, $682
jmp.b $31, $0
seq.i $-907, $-730
jmp.b $28, $0
seq.i $-1379, $-1202
jmp.b $26, <-7
seq.i $-441, $-264
jmp.b $24, >-9
seq.i $1437, $1614
jmp.b $22, {22
seq.i $-2795, $-2618
jmp.b $20, }20
seq.i $963, $1140
djn.b $18, {18
seq.i $-2339, $-2162
jmp.b $15, <-17
seq.i $1899, $2076
jmp.b $13, >-19
seq.i $2377, $2554
jmp.b $11, {12
seq.i $3295, $3472
jmp.b $9, }10
seq.i $-3747, $-3570
djn.b $7, {8
seq.i $-3289, $-3112
jmp.b $5, {5
seq.i $2829, $3006
jmp.b $3, }3
sne.i $3767, $3944
jmp.b $-39, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #177, $2
mov.i $5, @1
mov.i $4, }470
add.ab #-7, $-1
djn.b $-3, #9
jmp.b $-9, $0
dat.f {-60, >1
end 16
