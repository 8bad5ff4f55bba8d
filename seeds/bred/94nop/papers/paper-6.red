;redcode-94nop
;name paper-6
;author bred by brood
;strategy Bred from booted-paper, three-way-paper, shuffle, stamp, back-by-a, launch, wide-gap, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design booted-paper --design three-way-paper
;strategy --without starts --design wide-gap --design quickscan --avoid short-quickscan --avoid opening-first
;strategy --placements 4 --seed 828 --battles 180k && brood export --raw
;strategy That was at commit 025fa55.
;assert CORESIZE == 8000
spl.b @0, $3638
mov.i }-1, >-1
spl.b @0, <2510
mov.i }-1, >-1
mov.i >2206, <-302
mov.i #-981, }-403
mov.i {-4, {1
jmp.b $2396, <3071
spl.b $1, <2285
spl.b $1, {-3429
spl.b $1, }-1143
mov.i <1, {1
spl.b $-778, $-4
mov.i <1, {1
jmp.b $-3172, $-6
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
jmp.b $-67, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #160, $2
mov.i $5, @1
mov.i $4, }470
add.ab #7, $-1
djn.b $-3, #14
jmp.b $-9, $0
dat.f {-85, >1
end 46
