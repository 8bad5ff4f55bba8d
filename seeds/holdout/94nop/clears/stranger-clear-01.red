;redcode-94nop
;name stranger-clear-01
;author bred by brood
;strategy Bred from clear-alone, stun-clear, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design clear-alone --design quickscan
;strategy --weight papers=0.3 --children 64 --placements 10 --battles 70k --seed 1315 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
dat.f $0, $-3929
dat.f $0, $0
dat.f $0, $0
dat.f $1, $10
spl.b #889, $10
mov.i *-2, >-5
mov.i *-3, >-6
djn.f $-2, }-3
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $505, $651
jmp.b $31, $0
seq.i $-907, $-761
jmp.b $28, $0
seq.i $-1379, $-1233
jmp.b $26, <-7
seq.i $-441, $-295
jmp.b $24, >-9
seq.i $1437, $1583
jmp.b $22, {22
seq.i $-2795, $-2649
jmp.b $20, }20
seq.i $963, $1109
djn.b $18, {18
seq.i $-2339, $-2193
jmp.b $15, <-17
seq.i $1899, $2045
jmp.b $13, >-19
seq.i $2377, $2523
jmp.b $11, {12
seq.i $3295, $3441
jmp.b $9, }10
seq.i $-3747, $-3601
djn.b $7, {8
seq.i $-3289, $-3143
jmp.b $5, {5
seq.i $2829, $2975
jmp.b $3, }3
sne.i $3767, $3913
jmp.b $-36, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #146, $2
mov.i $5, @1
mov.i $4, }470
add.ab #-7, $-1
djn.b $-3, #9
jmp.b $-9, $0
dat.f {80, >1
end 11
