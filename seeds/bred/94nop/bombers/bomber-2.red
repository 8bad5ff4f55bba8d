;redcode-94nop
;name bomber-2
;author bred by brood
;strategy Bred from booted-scanner, bomber-and-clear, kill-clear, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design bomber-and-clear --design quickscan
;strategy --weight papers=0.3 --children 64 --placements 10 --battles 120k --seed 2308 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
dat.f $0, $2724
dat.f $0, $0
dat.f $2302, $2302
mov.i $9, *2
mov.i $8, @1
mov.i $3434, *-1132
add.f $-4, $-1
djn.b $-4, #866
spl.b #0, #1162
mov.i $2, >-9
djn.f $-1, >-10
dat.f <2667, $14
spl.b #3434, <1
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
jmp.b $-2463, $0
dat.f $-14, $-2454
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $505, $640
jmp.b $31, $0
seq.i $-907, $-772
jmp.b $28, $0
seq.i $-1379, $-1244
jmp.b $26, <-7
seq.i $-441, $-306
jmp.b $24, >-9
seq.i $1437, $1572
jmp.b $22, {22
seq.i $-2795, $-2660
jmp.b $20, }20
seq.i $963, $1098
djn.b $18, {18
seq.i $-2339, $-2204
jmp.b $15, <-17
seq.i $1899, $2034
jmp.b $13, >-19
seq.i $2377, $2512
jmp.b $11, {12
seq.i $3295, $3430
jmp.b $9, }10
seq.i $-3747, $-3612
djn.b $7, {8
seq.i $-3289, $-3154
jmp.b $5, {5
seq.i $2829, $2964
jmp.b $3, }3
sne.i $3767, $3902
jmp.b $-47, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #135, $2
mov.i $5, @1
mov.i $4, }470
add.ab #-7, $-1
djn.b $-3, #9
jmp.b $-9, $0
dat.f {-60, >1
end 31
