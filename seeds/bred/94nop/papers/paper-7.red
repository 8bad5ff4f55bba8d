;redcode-94nop
;name paper-7
;author bred by brood
;strategy Bred from booted-paper, spreading-paper, near-stamp, shuffle, launch, wide-gap, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design booted-paper --design spreading-paper
;strategy --design near-stamp --without starts --design wide-gap --design quickscan --avoid short-quickscan --avoid
;strategy opening-first --placements 4 --seed 827 --battles 200k && brood export --raw
;strategy That was at commit bdf9366.
;assert CORESIZE == 8000
spl.b @0, >1743
mov.i }-1, >-1
spl.b @0, }-3229
mov.i }-1, >-1
spl.b @0, {3704
mov.i }-1, >-1
mov.i #1719, }-1
mov.i >2585, <2891
spl.b $1, <2285
spl.b $1, {-3429
spl.b $1, }-1143
mov.i <1, {1
spl.b $231, $-4
mov.i <1, {1
jmp.b $-945, $-6
dat.f $0, $0
mov.i {-2, }3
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
seq.i $505, $609
jmp.b $31, $0
seq.i $-907, $-803
jmp.b $28, $0
seq.i $-1379, $-1275
jmp.b $26, <-7
seq.i $-441, $-337
jmp.b $24, >-9
seq.i $1437, $1541
jmp.b $22, {22
seq.i $-2795, $-2691
jmp.b $20, }20
seq.i $963, $1067
djn.b $18, {18
seq.i $-2339, $-2235
jmp.b $15, <-17
seq.i $1899, $2003
jmp.b $13, >-19
seq.i $2377, $2481
jmp.b $11, {12
seq.i $3295, $3399
jmp.b $9, }10
seq.i $-3747, $-3643
djn.b $7, {8
seq.i $-3289, $-3185
jmp.b $5, {5
seq.i $2829, $2933
jmp.b $3, }3
sne.i $3767, $3871
jmp.b $-79, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #104, $2
mov.i $5, @1
mov.i $4, }470
add.ab #7, $-1
djn.b $-3, #14
jmp.b $-9, $0
dat.f {-86, >1
end 58
