;redcode-94nop
;name stranger-paper-01
;author bred by brood
;strategy Bred from booted-paper, three-way-paper, stamp, stamp, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design booted-paper --design three-way-paper
;strategy --design quickscan --weight scanners=3 --weight oneshots=3 --children 64 --placements 10 --battles 65k
;strategy --seed 1303 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
spl.b @0, >-542
mov.i }-1, >-1
spl.b @0, <-3252
mov.i }-1, >-1
mov.i #1, <-2236
mov.i #424, }2805
mov.i {-4, <1
jmp.b @0, $2353
spl.b $1, $0
spl.b $1, $0
spl.b $1, $0
mov.i <1, {1
spl.b $-2473, $-4
mov.i <1, {1
jmp.b $-288, $-6
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $505, $639
jmp.b $31, $0
seq.i $-907, $-773
jmp.b $28, $0
seq.i $-1379, $-1245
jmp.b $26, <-7
seq.i $-441, $-307
jmp.b $24, >-9
seq.i $1437, $1571
jmp.b $22, {22
seq.i $-2795, $-2661
jmp.b $20, }20
seq.i $963, $1097
djn.b $18, {18
seq.i $-2339, $-2205
jmp.b $15, <-17
seq.i $1899, $2033
jmp.b $13, >-19
seq.i $2377, $2511
jmp.b $11, {12
seq.i $3295, $3429
jmp.b $9, }10
seq.i $-3747, $-3613
djn.b $7, {8
seq.i $-3289, $-3155
jmp.b $5, {5
seq.i $2829, $2963
jmp.b $3, }3
sne.i $3767, $3901
jmp.b $-39, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #134, $2
mov.i $5, @1
mov.i $4, }470
add.ab #-7, $-1
djn.b $-3, #9
jmp.b $-9, $0
dat.f {-60, #1
end 18
