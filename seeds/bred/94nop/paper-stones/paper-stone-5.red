;redcode-94nop
;name paper-stone-5
;author bred by brood
;strategy Bred from paper-and-stone, fenced-paper, launch, hopping-stone, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design paper-and-stone --design fenced-paper
;strategy --design hopping-stone --design quickscan --avoid short-quickscan --placements 4 --seed 510 --battles 36k &&
;strategy brood export --raw
;strategy That was at commit 074b220.
;assert CORESIZE == 8000
spl.b $1826, <3
mov.i >2, }-1
mov.i $2, }-2
seq.i $1, $3
dat.f <2667, <-2666
djn.f $-5, <-828
spl.b $2, <2285
spl.b $1, {-3429
spl.b $1, }-1143
mov.i <1, {1
spl.b $-3129, $10
spl.b *-1, $0
mov.i <1, {1
jmp.b $-47, $-7
spl.b #0, #0
mov.i $4, @2
add.ab #2772, $1
mov.i $2, }1383
djn.f $-3, <-3183
dat.f #1386, >1
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $505, $631
jmp.b $31, $0
seq.i $-907, $-781
jmp.b $28, $0
seq.i $-1379, $-1253
jmp.b $26, <-7
seq.i $-441, $-315
jmp.b $24, >-9
seq.i $1437, $1563
jmp.b $22, {22
seq.i $-2795, $-2669
jmp.b $20, }20
seq.i $963, $1089
djn.b $18, {18
seq.i $-2339, $-2213
jmp.b $15, <-17
seq.i $1899, $2025
jmp.b $13, >-19
seq.i $2377, $2503
jmp.b $11, {12
seq.i $3295, $3421
jmp.b $9, }10
seq.i $-3747, $-3621
djn.b $7, {8
seq.i $-3289, $-3163
jmp.b $5, {5
seq.i $2829, $2955
jmp.b $3, }3
sne.i $3767, $3893
jmp.b $-46, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #126, $2
mov.i $5, @1
mov.i $4, }470
add.ab #10, $-1
djn.b $-3, #14
jmp.b $-9, $0
dat.f {-85, >1
end 23
