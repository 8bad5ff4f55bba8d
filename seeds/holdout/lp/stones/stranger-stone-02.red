;redcode-lp
;name stranger-stone-02
;author bred by brood
;strategy Bred from booted-stone, lone-stone, quickscan, burst.
;strategy Made by: brood run --game lp --init random --without league --design lone-stone --design booted-stone
;strategy --children 48 --placements 10 --battles 80k --seed 1521 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8
mov.i $3, $3003
add.ab #3004, $-1
jmp.b $-2, <2689
dat.f >-1, >1
mov.i <4, {4
mov.i <3, {3
mov.i <2, {2
mov.i <1, {1
jmp.b $427, $-4
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $505, $824
jmp.b $31, $0
seq.i $-907, $-588
jmp.b $28, $0
seq.i $-1379, $-1060
jmp.b $26, <-7
seq.i $-441, $-122
jmp.b $24, >-9
seq.i $1437, $1756
jmp.b $22, {22
seq.i $-2795, $-2476
jmp.b $20, }20
seq.i $963, $1282
djn.b $18, {18
seq.i $-2339, $-2020
jmp.b $15, <-17
seq.i $1899, $2218
jmp.b $13, >-19
seq.i $2377, $2696
jmp.b $11, {12
seq.i $3295, $3614
jmp.b $9, }10
seq.i $-3747, $-3428
djn.b $7, {8
seq.i $-3289, $-2970
jmp.b $5, {5
seq.i $2829, $3148
jmp.b $3, }3
sne.i $3767, $-3914
jmp.b $-37, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #319, $2
mov.i $5, @1
mov.i $4, }470
add.ab #-7, $-1
djn.b $-3, #13
jmp.b $-9, $0
dat.f {-80, >1
end 12
