;redcode-94nop
;name stranger-stone-imp-04
;author bred by brood
;strategy Bred from stone-and-imps, plain-stone, imp-spiral, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design stone-and-imps --design plain-stone
;strategy --design imp-spiral --design quickscan --weight oneshots=3 --weight clears=3 --weight papers=0.5 --children 64
;strategy --placements 10 --battles 80k --seed 1324 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
spl.b #0, #0
spl.b #0, #0
mov.i $3, $321
add.ab #-2124, $-1
djn.f $-2, <-2418
dat.f >-1, <1
spl.b #2668, >1
mov.i $3, $3
add.a $-2, $1
jmp.b $-2667, {-3089
mov.i #-3310, $2667
mov.i <6, {6
mov.i <5, {5
mov.i <4, {4
mov.i <3, {3
mov.i <2, {2
mov.i <1, {1
spl.b $-1271, $-11
mov.i <5, {5
mov.i <4, {4
mov.i <3, {3
mov.i <2, {2
mov.i <1, {1
jmp.b $3468, $-12
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $505, $659
jmp.b $31, $0
seq.i $-907, $-753
jmp.b $28, $0
seq.i $-1379, $-1225
jmp.b $26, <-7
seq.i $-441, $-287
jmp.b $24, >-9
seq.i $1437, $1591
jmp.b $22, {22
seq.i $-2795, $-2641
jmp.b $20, }20
seq.i $963, $1117
djn.b $18, {18
seq.i $-2339, $-2185
jmp.b $15, <-17
seq.i $1899, $2053
jmp.b $13, >-19
seq.i $2377, $2531
jmp.b $11, {12
seq.i $3295, $3449
jmp.b $9, }10
seq.i $-3747, $-3593
djn.b $7, {8
seq.i $-3289, $-3135
jmp.b $5, {5
seq.i $2829, $2983
jmp.b $3, }3
sne.i $3767, $3921
jmp.b $-45, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #154, $2
mov.i $5, @1
mov.i $4, }470
add.ab #-7, $-1
djn.b $-3, #9
jmp.b $-9, $0
dat.f {-60, >1
end 27
