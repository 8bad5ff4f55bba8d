;redcode-94x
;name stranger-stone-imp-02
;author bred by brood
;strategy Bred from stone-and-imps, plain-stone, imp-spiral, quickscan, burst.
;strategy Made by: brood run --game 94x --init random --without league --design stone-and-imps --design imp-spiral
;strategy --design quickscan --weight papers=0.3 --children 32 --placements 4 --battles 7k --seed 1605 && brood export
;strategy --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 55440
spl.b #0, #0
spl.b #0, #0
mov.i $3, $7737
add.ab #-19468, $-1
djn.f $-2, <26002
dat.f >-1, >1
spl.b #-21322, >1
mov.i $4, $4
add.a $-2, $1
djn.f $21324, <-4497
dat.f $0, $0
mov.i #20924, $-21323
mov.i <6, {6
mov.i <5, {5
mov.i <4, {4
mov.i <3, {3
mov.i <2, {2
mov.i <1, {1
spl.b $-21981, $-12
mov.i <6, {6
mov.i <5, {5
mov.i <4, {4
mov.i <3, {3
mov.i <2, {2
mov.i <1, {1
jmp.b $-12765, $-13
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $3296, $3532
jmp.b $31, $0
seq.i $-6489, $-6253
jmp.b $28, $0
seq.i $-9752, $-9516
jmp.b $26, <-7
seq.i $-3232, $-2996
jmp.b $24, >-9
seq.i $9810, $10046
jmp.b $22, {22
seq.i $-19541, $-19305
jmp.b $20, }20
seq.i $6545, $6781
djn.b $18, {18
seq.i $-16287, $-16051
jmp.b $15, <-17
seq.i $13063, $13299
jmp.b $13, >-19
seq.i $16325, $16561
jmp.b $11, {12
seq.i $22839, $23075
jmp.b $9, }10
seq.i $-26075, $-25839
djn.b $7, {8
seq.i $-22819, $-22583
jmp.b $5, {5
seq.i $19575, $19811
jmp.b $3, }3
sne.i $26095, $26331
jmp.b $-46, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #236, $2
mov.i $5, @1
mov.i $4, }3261
add.ab #-7, $-1
djn.b $-3, #9
jmp.b $-9, $0
dat.f {-120, >1
end 29
