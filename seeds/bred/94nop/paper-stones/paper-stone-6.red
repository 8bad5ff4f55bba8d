;redcode-94nop
;name paper-stone-6
;author bred by brood
;strategy Bred from paper-and-stone, three-way-paper, near-stamp, shuffle, back-by-a, launch, hopping-stone, empty-gap,
;strategy quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design paper-and-stone --design
;strategy three-way-paper --design hopping-stone --design quickscan --avoid short-quickscan --placements 4 --seed 512
;strategy --battles 36k && brood export --raw
;strategy That was at commit 074b220.
;assert CORESIZE == 8000
spl.b @0, >-2271
mov.i }-1, >-1
spl.b @0, {567
mov.i }-1, >-1
mov.i #-2564, {0
mov.i }2519, }1110
mov.i {-4, {1
jmp.b $-467, >-929
spl.b $1, <2285
spl.b $1, {-3429
spl.b $1, }-1143
mov.i <1, {1
spl.b $168, $12
spl.b *-1, $0
mov.i <1, {1
jmp.b $2261, $-7
spl.b #0, #0
mov.i $4, @2
add.ab #2210, $1
mov.i $2, }-2894
djn.f $-3, <-2513
dat.f #-2895, >1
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
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $505, $665
jmp.b $31, $0
seq.i $-907, $-747
jmp.b $28, $0
seq.i $-1379, $-1219
jmp.b $26, <-7
seq.i $-441, $-281
jmp.b $24, >-9
seq.i $1437, $1597
jmp.b $22, {22
seq.i $-2795, $-2635
jmp.b $20, }20
seq.i $963, $1123
djn.b $18, {18
seq.i $-2339, $-2179
jmp.b $15, <-17
seq.i $1899, $2059
jmp.b $13, >-19
seq.i $2377, $2537
jmp.b $11, {12
seq.i $3295, $3455
jmp.b $9, }10
seq.i $-3747, $-3587
djn.b $7, {8
seq.i $-3289, $-3129
jmp.b $5, {5
seq.i $2829, $2989
jmp.b $3, }3
sne.i $3767, $3927
jmp.b $-71, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #160, $2
mov.i $5, @1
mov.i $4, }470
add.ab #7, $-1
djn.b $-3, #14
jmp.b $-9, $0
dat.f {-35, >1
end 50
