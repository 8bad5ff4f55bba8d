;redcode-94nop
;name stranger-oneshot-01
;author bred by brood
;strategy Bred from scanner-in-place, fast-oneshot, stun-clear, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design fast-oneshot --weight papers=0.3
;strategy --children 64 --placements 10 --battles 100k --seed 1304 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
dat.f $361, $348
dat.f $0, $0
dat.f $0, $0
dat.f $1, $10
spl.b #2905, $10
mov.i *-2, >-5
mov.i *-3, >-6
djn.f $-2, }-3
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
add.f $6, $-11
sne.i *-12, @-12
add.f $4, $-13
sne.i *-14, @-14
djn.f $-4, <-421
jmp.b $-12, $0
dat.f $25, $25
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $505, $655
jmp.b $31, $0
seq.i $-907, $-757
jmp.b $28, $0
seq.i $-1379, $-1229
jmp.b $26, <-7
seq.i $-441, $-291
jmp.b $24, >-9
seq.i $1437, $1587
jmp.b $22, {22
seq.i $-2795, $-2645
jmp.b $20, }20
seq.i $963, $1113
djn.b $18, {18
seq.i $-2339, $-2189
jmp.b $15, <-17
seq.i $1899, $2049
jmp.b $13, >-19
seq.i $2377, $2527
jmp.b $11, {12
seq.i $3295, $3445
jmp.b $9, }10
seq.i $-3747, $-3597
djn.b $7, {8
seq.i $-3289, $-3139
jmp.b $5, {5
seq.i $2829, $2979
jmp.b $3, }3
sne.i $3767, $3917
jmp.b $-38, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #150, $2
mov.i $5, @1
mov.i $4, }470
add.ab #-7, $-1
djn.b $-3, #9
jmp.b $-9, $0
dat.f {-60, >1
end 21
