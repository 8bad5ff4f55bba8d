;redcode-94nop
;name stranger-stone-01
;author bred by brood
;strategy Bred from booted-stone, shuffling-stone, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design booted-stone --design quickscan
;strategy --weight papers=0.3 --children 64 --placements 10 --battles 80k --seed 1305 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
spl.b #-1752, <1752
mov.i <-3864, $3868
add.f $-2, $-1
djn.f $-2, {-3304
mov.i <4, {4
mov.i <3, {3
mov.i <2, {2
mov.i <1, {1
jmp.b $-3400, $-4
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $505, $676
jmp.b $31, $0
seq.i $-907, $-736
jmp.b $28, $0
seq.i $-1379, $-1208
jmp.b $26, <-7
seq.i $-441, $-270
jmp.b $24, >-9
seq.i $1437, $1608
jmp.b $22, {22
seq.i $-2795, $-2624
jmp.b $20, }20
seq.i $963, $1134
djn.b $18, {18
seq.i $-2339, $-2168
jmp.b $15, <-17
seq.i $1899, $2070
jmp.b $13, >-19
seq.i $2377, $2548
jmp.b $11, {12
seq.i $3295, $3466
jmp.b $9, }10
seq.i $-3747, $-3576
djn.b $7, {8
seq.i $-3289, $-3118
jmp.b $5, {5
seq.i $2829, $3000
jmp.b $3, }3
sne.i $3767, $3938
jmp.b $-37, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #171, $2
mov.i $5, @1
mov.i $4, }470
add.ab #-7, $-1
djn.b $-3, #9
jmp.b $-9, $0
dat.f {-60, >1
end 12
