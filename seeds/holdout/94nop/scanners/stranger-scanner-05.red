;redcode-94nop
;name stranger-scanner-05
;author bred by brood
;strategy Bred from booted-scanner, deep-eraser, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design deep-eraser --design quickscan
;strategy --weight oneshots=3 --weight clears=3 --weight papers=0.5 --children 64 --placements 10 --battles 110k
;strategy --seed 1331 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
dat.f $0, $3550
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
mov.i $9, <-5
mov.i >-6, >-6
jmn.f $-2, >-7
add.ab #9, $-8
jmz.f $-1, <-9
slt.b $-10, #16
djn.b $-6, $-11
djn.b $-4, #12
jmp.b $-5, }-8
spl.b #1, {1
mov.i {16, <16
mov.i {15, <15
mov.i {14, <14
mov.i {13, <13
mov.i {12, <12
mov.i {11, <11
mov.i {10, <10
mov.i {9, <9
mov.i {8, <8
mov.i {7, <7
mov.i {6, <6
mov.i {5, <5
mov.i {4, <4
mov.i {3, <3
mov.i {2, <2
jmp.b $3239, $0
dat.f $-16, $3244
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $505, $659
jmp.b $31, $0
seq.i $-907, $-753
jmp.b $28, $0
seq.i $-1379, $-1225
jmp.b $26, <-7
seq.i $-441, $-287
jmp.b $24, >-9
seq.i $1437, $1591
jmp.b $22, {22
seq.i $-2795, $-2641
jmp.b $20, }20
seq.i $963, $1117
djn.b $18, {18
seq.i $-2339, $-2185
jmp.b $15, <-17
seq.i $1899, $2053
jmp.b $13, >-19
seq.i $2377, $2531
jmp.b $11, {12
seq.i $3295, $3449
jmp.b $9, }10
seq.i $-3747, $-3593
djn.b $7, {8
seq.i $-3289, $-3135
jmp.b $5, {5
seq.i $2829, $2983
jmp.b $3, }3
sne.i $3767, $3921
jmp.b $-49, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #154, $2
mov.i $5, @1
mov.i $4, }470
add.ab #-7, $-1
djn.b $-3, #17
jmp.b $-9, $0
dat.f {-60, >1
end 35
