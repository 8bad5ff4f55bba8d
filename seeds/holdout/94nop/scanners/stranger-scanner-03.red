;redcode-94nop
;name stranger-scanner-03
;author bred by brood
;strategy Bred from booted-scanner, carpet-scanner, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design booted-scanner --design carpet-scanner
;strategy --design quickscan --weight oneshots=3 --weight clears=3 --weight papers=0.5 --children 64 --placements 10
;strategy --battles 110k --seed 1321 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
dat.f $0, $1816
dat.f $0, $0
mov.i $5, >-2
seq.i $-1532, $-1537
mov.b $-1, $-4
add.f $2, $-2
jmn.b $-4, $-3
spl.b #-521, #-521
mov.i $2, >-8
djn.f $-1, >-9
dat.f <2667, $13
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
jmp.b $1655, $0
dat.f $-12, $1662
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $505, $571
jmp.b $31, $0
seq.i $-907, $-841
jmp.b $28, $0
seq.i $-1379, $-1313
jmp.b $26, <-7
seq.i $-441, $-375
jmp.b $24, >-9
seq.i $1437, $1503
jmp.b $22, {22
seq.i $-2795, $-2729
jmp.b $20, }20
seq.i $963, $1029
djn.b $18, {18
seq.i $-2339, $-2273
jmp.b $15, <-17
seq.i $1899, $1965
jmp.b $13, >-19
seq.i $2377, $2443
jmp.b $11, {12
seq.i $3295, $3361
jmp.b $9, }10
seq.i $-3747, $-3681
djn.b $7, {8
seq.i $-3289, $-3223
jmp.b $5, {5
seq.i $2829, $2895
jmp.b $3, }3
sne.i $3767, $3833
jmp.b $-45, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #66, $2
mov.i $5, @1
mov.i $4, }470
add.ab #-7, $-1
djn.b $-3, #9
jmp.b $-9, $0
dat.f {-60, #1
end 27
