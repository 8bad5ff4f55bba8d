;redcode-94nop
;name paper-imp-1
;author bred by brood
;strategy Bred from two-papers, spreading-paper, near-stamp, shuffle, launch, imp-paper, near-shuffle, wide-gap,
;strategy quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design two-papers --design imp-paper --design
;strategy spreading-paper --without starts --design wide-gap --design quickscan --avoid short-quickscan --avoid
;strategy opening-first --placements 4 --seed 829 --battles 160k && brood export --raw
;strategy That was at commit bdf9366.
;assert CORESIZE == 8000
spl.b @0, {-380
mov.i }-1, >-1
spl.b @0, <-1099
mov.i }-1, >-1
spl.b @0, $2998
mov.i }-1, >-1
mov.i #-1310, {1
mov.i <-3183, }2016
spl.b $1, <2285
spl.b $1, {-3429
spl.b $1, }-1143
mov.i <1, {1
spl.b $3089, $-4
mov.i <1, {1
jmp.b $1590, $9
spl.b @0, }943
mov.i }-1, >-1
spl.b @0, {-314
mov.i }-1, >-1
mov.i $-125, }-3
spl.b @0, }2667
mov.i }-1, >-1
mov.i #-236, $2667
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
seq.i $505, $661
jmp.b $31, $0
seq.i $-907, $-751
jmp.b $28, $0
seq.i $-1379, $-1223
jmp.b $26, <-7
seq.i $-441, $-285
jmp.b $24, >-9
seq.i $1437, $1593
jmp.b $22, {22
seq.i $-2795, $-2639
jmp.b $20, }20
seq.i $963, $1119
djn.b $18, {18
seq.i $-2339, $-2183
jmp.b $15, <-17
seq.i $1899, $2055
jmp.b $13, >-19
seq.i $2377, $2533
jmp.b $11, {12
seq.i $3295, $3451
jmp.b $9, }10
seq.i $-3747, $-3591
djn.b $7, {8
seq.i $-3289, $-3133
jmp.b $5, {5
seq.i $2829, $2985
jmp.b $3, }3
sne.i $3767, $3923
jmp.b $-76, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #156, $2
mov.i $5, @1
mov.i $4, }470
add.ab #7, $-1
djn.b $-3, #13
jmp.b $-9, $0
dat.f {-85, >1
end 55
