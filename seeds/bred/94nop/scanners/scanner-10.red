;redcode-94nop
;name scanner-10
;author bred by brood
;strategy Bred from booted-scanner, pair-eraser, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design booted-scanner --design pair-eraser
;strategy --weight oneshots=3 --weight clears=3 --weight papers=0.5 --children 64 --placements 10 --battles 110k
;strategy --seed 2323 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
dat.f $-3482, $2392
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
mov.i $14, <-5
mov.i >-6, >-6
jmn.f $-2, >-7
add.f $13, $-8
sne.i *-9, @-9
add.f $11, $-10
sne.i *-11, @-11
jmp.b $-4, $0
jmn.f $2, @-13
mov.x $-14, $-14
slt.b $-15, #24
djn.b $-11, $-16
djn.b $-9, #14
jmp.b $-10, }-13
spl.b #1, {1
dat.f $0, $0
dat.f $6, $6
mov.i {23, <23
mov.i {22, <22
mov.i {21, <21
mov.i {20, <20
mov.i {19, <19
mov.i {18, <18
mov.i {17, <17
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
jmp.b $-2112, $0
dat.f $-23, $-2100
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $505, $593
jmp.b $31, $0
seq.i $-907, $-819
jmp.b $28, $0
seq.i $-1379, $-1291
jmp.b $26, <-7
seq.i $-441, $-353
jmp.b $24, >-9
seq.i $1437, $1525
jmp.b $22, {22
seq.i $-2795, $-2707
jmp.b $20, }20
seq.i $963, $1051
djn.b $18, {18
seq.i $-2339, $-2251
jmp.b $15, <-17
seq.i $1899, $1987
jmp.b $13, >-19
seq.i $2377, $2465
jmp.b $11, {12
seq.i $3295, $3383
jmp.b $9, }10
seq.i $-3747, $-3659
djn.b $7, {8
seq.i $-3289, $-3201
jmp.b $5, {5
seq.i $2829, $2917
jmp.b $3, }3
sne.i $3767, $3855
jmp.b $-56, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #88, $2
mov.i $5, @1
mov.i $4, }470
add.ab #-7, $-1
djn.b $-3, #4
jmp.b $-9, $0
dat.f {-60, >1
end 49
