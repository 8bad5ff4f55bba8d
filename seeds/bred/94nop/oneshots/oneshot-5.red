;redcode-94nop
;name oneshot-5
;author bred by brood
;strategy Bred from scanner-in-place, oneshot, stun-clear, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design oneshot --weight papers=0.3
;strategy --children 64 --placements 10 --battles 130k --seed 2307 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
dat.f $533, $527
dat.f $0, $0
dat.f $0, $0
dat.f $1, $10
spl.b #2075, $10
mov.i *-2, >-5
mov.i *-3, >-6
djn.f $-2, }-3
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
dat.f $0, $0
add.f $4, $-37
sne.i *-38, >-38
djn.f $-2, <-2318
jmp.b $-36, $0
dat.f $259, $259
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $505, $697
jmp.b $31, $0
seq.i $-907, $-715
jmp.b $28, $0
seq.i $-1379, $-1187
jmp.b $26, <-7
seq.i $-441, $-249
jmp.b $24, >-9
seq.i $1437, $1629
jmp.b $22, {22
seq.i $-2795, $-2603
jmp.b $20, }20
seq.i $963, $1155
djn.b $18, {18
seq.i $-2339, $-2147
jmp.b $15, <-17
seq.i $1899, $2091
jmp.b $13, >-19
seq.i $2377, $2569
jmp.b $11, {12
seq.i $3295, $3487
jmp.b $9, }10
seq.i $-3747, $-3555
djn.b $7, {8
seq.i $-3289, $-3097
jmp.b $5, {5
seq.i $2829, $3021
jmp.b $3, }3
sne.i $3767, $3959
jmp.b $-36, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #192, $2
mov.i $5, @1
mov.i $4, }470
add.ab #-7, $-1
djn.b $-3, #9
jmp.b $-9, $0
dat.f {-60, >1
end 45
