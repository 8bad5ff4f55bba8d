;redcode-94nop
;name stone-imp-8
;author bred by brood
;strategy Bred from stone-before-imps, launch, a-field-spiral, plain-stone, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design stone-before-imps --design plain-stone
;strategy --design a-field-spiral --without starts --design quickscan --avoid short-quickscan --avoid opening-first
;strategy --placements 4 --seed 803 --battles 170k && brood export --raw
;strategy That was at commit 78ff655.
;assert CORESIZE == 8000
mov.i $19, $-3850
spl.b $2, <2285
spl.b $1, {-3429
spl.b $1, }-1143
mov.i <3, {3
mov.i <3, {3
djn.b *2, #6
jmp.b $2413, $8
dat.f $-3857, $12
spl.b #2668, >1
mov.i $3, $3
add.a $-2, $1
djn.f $-2667, <-657
mov.i #2667, *0
spl.b #0, #0
spl.b #0, #0
mov.i $3, $3306
add.ab #3303, $-1
djn.f $-2, <-2126
dat.f >-1, >1
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $505, $636
jmp.b $31, $0
seq.i $-907, $-776
jmp.b $28, $0
seq.i $-1379, $-1248
jmp.b $26, <-7
seq.i $-441, $-310
jmp.b $24, >-9
seq.i $1437, $1568
jmp.b $22, {22
seq.i $-2795, $-2664
jmp.b $20, }20
seq.i $963, $1094
djn.b $18, {18
seq.i $-2339, $-2208
jmp.b $15, <-17
seq.i $1899, $2030
jmp.b $13, >-19
seq.i $2377, $2508
jmp.b $11, {12
seq.i $3295, $3426
jmp.b $9, }10
seq.i $-3747, $-3616
djn.b $7, {8
seq.i $-3289, $-3158
jmp.b $5, {5
seq.i $2829, $2960
jmp.b $3, }3
sne.i $3767, $3898
jmp.b $-52, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #131, $2
mov.i $5, @1
mov.i $4, }470
add.ab #7, $-1
djn.b $-3, #14
jmp.b $-9, $0
dat.f {-85, >1
end 23
