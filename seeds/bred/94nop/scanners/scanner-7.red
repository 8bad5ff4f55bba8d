;redcode-94nop
;name scanner-7
;author bred by brood
;strategy Bred from booted-scanner, carpet-scanner, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design booted-scanner --design carpet-scanner
;strategy --design quickscan --weight papers=0.3 --children 64 --placements 10 --battles 130k --seed 2306 && brood
;strategy export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
dat.f $0, $378
dat.f $0, $0
mov.i $5, >-2
seq.i $-1336, $-1344
mov.b $-1, $-4
add.f $2, $-2
jmn.b $-4, $-3
spl.b #1296, #1296
mov.i $2, >-8
djn.f $-1, >-9
dat.f >2667, $15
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
jmp.b $1100, $0
dat.f $-12, $1107
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $505, $688
jmp.b $31, $0
seq.i $-907, $-724
jmp.b $28, $0
seq.i $-1379, $-1196
jmp.b $26, <-7
seq.i $-441, $-258
jmp.b $24, >-9
seq.i $1437, $1620
jmp.b $22, {22
seq.i $-2795, $-2612
jmp.b $20, }20
seq.i $963, $1146
djn.b $18, {18
seq.i $-2339, $-2156
jmp.b $15, <-17
seq.i $1899, $2082
jmp.b $13, >-19
seq.i $2377, $2560
jmp.b $11, {12
seq.i $3295, $3478
jmp.b $9, }10
seq.i $-3747, $-3564
djn.b $7, {8
seq.i $-3289, $-3106
jmp.b $5, {5
seq.i $2829, $3012
jmp.b $3, }3
sne.i $3767, $3950
jmp.b $-45, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #183, $2
mov.i $5, @1
mov.i $4, }470
add.ab #-7, $-1
djn.b $-3, #9
jmp.b $-9, $0
dat.f {-60, >1
end 27
