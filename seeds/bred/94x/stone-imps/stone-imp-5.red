;redcode-94x
;name stone-imp-5
;author bred by brood
;strategy Bred from stone-and-imps, plain-stone, a-field-spiral, empty-gap, quickscan, burst.
;strategy Made by: brood run --game 94x --init random --without league --design stone-and-imps --design plain-stone
;strategy --design a-field-spiral --design quickscan --weight papers=0.3 --children 32 --placements 4 --battles 10k
;strategy --seed 2601 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 55440
spl.b #0, #0
spl.b #0, #0
mov.i $3, $7865
add.ab #-24692, $-1
djn.f $-2, <-23056
dat.f >-1, >1
spl.b #-21322, >1
mov.i $3, $3
add.a $-2, $1
djn.f $21323, <21362
mov.i #-21323, *0
mov.i <6, {6
mov.i <5, {5
mov.i <4, {4
mov.i <3, {3
mov.i <2, {2
mov.i <1, {1
spl.b $24087, $-11
mov.i <5, {5
mov.i <4, {4
mov.i <3, {3
mov.i <2, {2
mov.i <1, {1
jmp.b $23463, $-12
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
seq.i $3296, $3402
jmp.b $31, $0
seq.i $-6489, $-6383
jmp.b $28, $0
seq.i $-9752, $-9646
jmp.b $26, <-7
seq.i $-3232, $-3126
jmp.b $24, >-9
seq.i $9810, $9916
jmp.b $22, {22
seq.i $-19541, $-19435
jmp.b $20, }20
seq.i $6545, $6651
djn.b $18, {18
seq.i $-16287, $-16181
jmp.b $15, <-17
seq.i $13063, $13169
jmp.b $13, >-19
seq.i $16325, $16431
jmp.b $11, {12
seq.i $22839, $22945
jmp.b $9, }10
seq.i $-26075, $-25969
djn.b $7, {8
seq.i $-22819, $-22713
jmp.b $5, {5
seq.i $19575, $19681
jmp.b $3, }3
sne.i $26095, $26201
jmp.b $-57, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #106, $2
mov.i $5, @1
mov.i $4, }3261
add.ab #-7, $-1
djn.b $-3, #9
jmp.b $-9, $0
dat.f {-120, >1
end 39
