;redcode-lp
;name stranger-oneshot-01
;author bred by brood
;strategy Bred from booted-scanner, fast-oneshot, kill-clear, quickscan, burst.
;strategy Made by: brood run --game lp --init random --without league --design fast-oneshot --children 48
;strategy --placements 10 --battles 36k --seed 1510 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8
dat.f $2583, $2577
dat.f $0, $0
dat.f $0, $0
spl.b #-130, #0
mov.i $2, >-4
djn.f $-1, >-5
dat.f <2667, $9
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
add.f $6, $-12
sne.i *-13, @-13
add.f $4, $-14
sne.i *-15, @-15
djn.f $-4, <-970
jmp.b $-14, $0
dat.f $49, $49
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
jmp.b $-2925, $0
dat.f $-20, $-2920
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $505, $725
jmp.b $31, $0
seq.i $-907, $-687
jmp.b $28, $0
seq.i $-1379, $-1159
jmp.b $26, <-7
seq.i $-441, $-221
jmp.b $24, >-9
seq.i $1437, $1657
jmp.b $22, {22
seq.i $-2795, $-2575
jmp.b $20, }20
seq.i $963, $1183
djn.b $18, {18
seq.i $-2339, $-2119
jmp.b $15, <-17
seq.i $1899, $2119
jmp.b $13, >-19
seq.i $2377, $2597
jmp.b $11, {12
seq.i $3295, $3515
jmp.b $9, }10
seq.i $-3747, $-3527
djn.b $7, {8
seq.i $-3289, $-3069
jmp.b $5, {5
seq.i $2829, $3049
jmp.b $3, }3
sne.i $3767, $3987
jmp.b $-53, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #220, $2
mov.i $5, @1
mov.i $4, }470
add.ab #-7, $-1
djn.b $-3, #11
jmp.b $-9, $0
dat.f {-120, >1
end 43
