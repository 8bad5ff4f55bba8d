;redcode-94nop
;name stranger-stone-imp-04
;author bred by brood
;strategy Bred from stone-and-imps, hopping-stone, a-field-spiral, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design stone-and-imps --design hopping-stone
;strategy --design a-field-spiral --design quickscan --weight papers=0.3 --children 64 --placements 10 --battles 65k
;strategy --seed 1314 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
spl.b #0, #0
mov.i $4, @1
mov.i $3, {1933
add.ab #-3582, $-1
djn.f $-3, <-2874
dat.f #-2291, }1
spl.b #2668, >1
mov.i $3, $3
add.a $-2, $1
djn.f $-2667, <-727
mov.i #2667, *0
mov.i <6, {6
mov.i <5, {5
mov.i <4, {4
mov.i <3, {3
mov.i <2, {2
mov.i <1, {1
spl.b $-242, $-11
mov.i <5, {5
mov.i <4, {4
mov.i <3, {3
mov.i <2, {2
mov.i <1, {1
jmp.b $-3978, $-12
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $505, $592
jmp.b $31, $0
seq.i $-907, $-820
jmp.b $28, $0
seq.i $-1379, $-1292
jmp.b $26, <-7
seq.i $-441, $-354
jmp.b $24, >-9
seq.i $1437, $1524
jmp.b $22, {22
seq.i $-2795, $-2708
jmp.b $20, }20
seq.i $963, $1050
djn.b $18, {18
seq.i $-2339, $-2252
jmp.b $15, <-17
seq.i $1899, $1986
jmp.b $13, >-19
seq.i $2377, $2464
jmp.b $11, {12
seq.i $3295, $3382
jmp.b $9, }10
seq.i $-3747, $-3660
djn.b $7, {8
seq.i $-3289, $-3202
jmp.b $5, {5
seq.i $2829, $2916
jmp.b $3, }3
sne.i $3767, $3854
jmp.b $-45, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #87, $2
mov.i $5, @1
mov.i $4, }470
add.ab #-7, $-1
djn.b $-3, #9
jmp.b $-9, $0
dat.f {-60, >1
end 27
