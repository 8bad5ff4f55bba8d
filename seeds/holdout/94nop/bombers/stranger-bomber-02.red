;redcode-94nop
;name stranger-bomber-02
;author bred by brood
;strategy Bred from scanner-in-place, bomber-and-clear, kill-clear, decoy, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design bomber-and-clear --weight oneshots=3
;strategy --weight clears=3 --weight papers=0.5 --children 64 --placements 10 --battles 110k --seed 1323 && brood export
;strategy --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
dat.f $0, $-1917
dat.f $0, $0
dat.f $-2906, $-2906
mov.i $9, *2
mov.i $8, @1
mov.i $1698, *3396
add.f $-4, $-1
djn.b $-4, #219
spl.b #3080, #-2909
mov.i $2, >-9
djn.f $-1, >-10
dat.f <2667, $14
dat.f >1698, >1
dat.f #1, #1
dat.f #2, #1
dat.f #3, #1
dat.f #4, #1
dat.f #5, #1
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $505, $671
jmp.b $31, $0
seq.i $-907, $-741
jmp.b $28, $0
seq.i $-1379, $-1213
jmp.b $26, <-7
seq.i $-441, $-275
jmp.b $24, >-9
seq.i $1437, $1603
jmp.b $22, {22
seq.i $-2795, $-2629
jmp.b $20, }20
seq.i $963, $1129
djn.b $18, {18
seq.i $-2339, $-2173
jmp.b $15, <-17
seq.i $1899, $2065
jmp.b $13, >-19
seq.i $2377, $2543
jmp.b $11, {12
seq.i $3295, $3461
jmp.b $9, }10
seq.i $-3747, $-3581
djn.b $7, {8
seq.i $-3289, $-3123
jmp.b $5, {5
seq.i $2829, $2995
jmp.b $3, }3
sne.i $3767, $3933
jmp.b $-47, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #166, $2
mov.i $5, @1
mov.i $4, }470
add.ab #-7, $-1
djn.b $-3, #9
jmp.b $-9, $0
dat.f {-60, >1
end 21
