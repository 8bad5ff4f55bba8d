;redcode-94nop
;name stranger-paper-stone-02
;author bred by brood
;strategy Bred from paper-and-stone, shooting-paper, near-shuffle, stamp, near-shuffle, plain-stone, empty-gap,
;strategy quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design paper-and-stone
;strategy --design shooting-paper --design quickscan --weight scanners=3 --weight oneshots=3 --children 64
;strategy --placements 10 --battles 65k --seed 1313 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
spl.b @0, $1997
mov.i }-1, >-1
mov.i {-2, <1
spl.b @0, >1304
mov.i $18, }-4
mov.i #1, {-3604
mov.i <1546, {2
djn.f $-2, {2906
spl.b $1, $0
spl.b $1, $0
spl.b $1, $0
mov.i <1, {1
spl.b $1104, $11
mov.i <1, {1
jmp.b $848, $-6
spl.b #0, #0
spl.b #0, #0
mov.i $3, $-3199
add.ab #3015, $-1
djn.f $-2, {2440
dat.f >-1, >1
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
seq.i $505, $579
jmp.b $31, $0
seq.i $-907, $-833
jmp.b $28, $0
seq.i $-1379, $-1305
jmp.b $26, <-7
seq.i $-441, $-367
jmp.b $24, >-9
seq.i $1437, $1511
jmp.b $22, {22
seq.i $-2795, $-2721
jmp.b $20, }20
seq.i $963, $1037
djn.b $18, {18
seq.i $-2339, $-2265
jmp.b $15, <-17
seq.i $1899, $1973
jmp.b $13, >-19
seq.i $2377, $2451
jmp.b $11, {12
seq.i $3295, $3369
jmp.b $9, }10
seq.i $-3747, $-3673
djn.b $7, {8
seq.i $-3289, $-3215
jmp.b $5, {5
seq.i $2829, $2903
jmp.b $3, }3
sne.i $3767, $3841
jmp.b $-65, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #74, $2
mov.i $5, @1
mov.i $4, }470
add.ab #-7, $-1
djn.b $-3, #9
jmp.b $-9, $0
dat.f {0, >1
end 44
