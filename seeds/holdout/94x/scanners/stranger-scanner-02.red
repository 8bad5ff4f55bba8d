;redcode-94x
;name stranger-scanner-02
;author bred by brood
;strategy Bred from booted-scanner, deep-eraser, quickscan, burst.
;strategy Made by: brood run --game 94x --init random --without league --design eraser --weight papers=0.3 --children 32
;strategy --placements 4 --battles 10k --seed 1607 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 55440
dat.f $0, $7517
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
mov.i $9, <-5
mov.i >-6, >-6
jmn.f $-2, >-7
add.ab #7, $-8
jmz.f $-1, <-9
slt.b $-10, #17
djn.b $-6, $-11
djn.b $-4, #16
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
jmp.b $-8623, $0
dat.f $-16, $-8618
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $3296, $3433
jmp.b $31, $0
seq.i $-6489, $-6352
jmp.b $28, $0
seq.i $-9752, $-9615
jmp.b $26, <-7
seq.i $-3232, $-3095
jmp.b $24, >-9
seq.i $9810, $9947
jmp.b $22, {22
seq.i $-19541, $-19404
jmp.b $20, }20
seq.i $6545, $6682
djn.b $18, {18
seq.i $-16287, $-16150
jmp.b $15, <-17
seq.i $13063, $13200
jmp.b $13, >-19
seq.i $16325, $16462
jmp.b $11, {12
seq.i $22839, $22976
jmp.b $9, }10
seq.i $-26075, $-25938
djn.b $7, {8
seq.i $-22819, $-22682
jmp.b $5, {5
seq.i $19575, $19712
jmp.b $3, }3
sne.i $26095, $26232
jmp.b $-49, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #137, $2
mov.i $5, @1
mov.i $4, }3261
add.ab #-7, $-1
djn.b $-3, #20
jmp.b $-9, $0
dat.f {-120, >1
end 35
