;redcode-94nop
;name scanner-11
;author bred by brood
;strategy Bred from booted-scanner, carpet-scanner, wide-gap, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design booted-scanner --design carpet-scanner
;strategy --avoid unseen --without starts --design wide-gap --design quickscan --avoid short-quickscan --avoid
;strategy opening-first --placements 4 --seed 832 --battles 250k && brood export --raw
;strategy That was at commit 025fa55.
;assert CORESIZE == 8000
dat.f $0, $-709
dat.f $0, $0
mov.i $5, >-2
seq.i $1550, $1540
mov.b $-1, $-4
add.f $6, $-2
jmn.b $-4, $-6
spl.b #1, #1
mov.i $2, >-8
djn.f $-1, >-9
dat.f <2667, $13
dat.f $3460, $3460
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
jmp.b $2013, $0
dat.f $-13, $2021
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
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $505, $684
jmp.b $31, $0
seq.i $-907, $-728
jmp.b $28, $0
seq.i $-1379, $-1200
jmp.b $26, <-7
seq.i $-441, $-262
jmp.b $24, >-9
seq.i $1437, $1616
jmp.b $22, {22
seq.i $-2795, $-2616
jmp.b $20, }-2
seq.i $963, $1142
djn.b $18, {18
seq.i $-2339, $-2160
jmp.b $15, <-17
seq.i $1899, $2078
jmp.b $13, >-19
seq.i $2377, $2556
jmp.b $11, {12
seq.i $3295, $3474
jmp.b $9, }10
seq.i $-3747, $-3568
djn.b $7, {8
seq.i $-3289, $-3110
jmp.b $5, {5
seq.i $2829, $3008
jmp.b $3, }3
sne.i $3767, $3946
jmp.b $-74, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #179, $2
mov.i $5, @1
mov.i $4, }470
add.ab #7, $-1
djn.b $-3, #17
jmp.b $-9, $0
dat.f {-45, >1
end 57
