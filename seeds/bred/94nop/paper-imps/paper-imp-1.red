;redcode-94nop
;name paper-imp-1
;author bred by brood
;strategy Bred from two-papers, three-way-paper, shuffle, shuffle, back-by-a, launch, imp-paper, shuffle, quickscan,
;strategy burst.
;strategy Made by: brood run --game 94nop --init random --without league --design two-papers --design imp-paper --design
;strategy three-way-paper --design quickscan --avoid short-quickscan --placements 4 --seed 506 --battles 30k && brood
;strategy export --raw
;strategy That was at commit 074b220.
;assert CORESIZE == 8000
spl.b @0, {-3055
mov.i }-1, >-1
spl.b @0, >2952
mov.i }-1, >-1
mov.i $-480, <-257
mov.i >3828, {3539
mov.i {-4, {1
jmp.b $2980, {-3432
spl.b $1, <2285
spl.b $1, {-3429
spl.b $1, }-1143
mov.i <1, {1
spl.b $-3294, $-4
mov.i <1, {1
jmp.b $-1649, $9
spl.b @0, >3806
mov.i }-1, >-1
spl.b @0, }2153
mov.i }-1, >-1
mov.i {-2811, <469
spl.b @0, {2667
mov.i }-1, >-1
mov.i #-768, $2667
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $505, $668
jmp.b $31, $0
seq.i $-907, $-744
jmp.b $28, $0
seq.i $-1379, $-1216
jmp.b $26, <-7
seq.i $-441, $-278
jmp.b $24, >-9
seq.i $1437, $1600
jmp.b $22, {22
seq.i $-2795, $-2632
jmp.b $20, }20
seq.i $963, $1126
djn.b $18, {18
seq.i $-2339, $-2176
jmp.b $15, <-17
seq.i $1899, $2062
jmp.b $13, >-19
seq.i $2377, $2540
jmp.b $11, {12
seq.i $3295, $3458
jmp.b $9, }10
seq.i $-3747, $-3584
djn.b $7, {8
seq.i $-3289, $-3126
jmp.b $5, {5
seq.i $2829, $2992
jmp.b $3, }3
sne.i $3767, $3930
jmp.b $-47, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #163, $2
mov.i $5, @1
mov.i $4, }470
add.ab #7, $-1
djn.b $-3, #14
jmp.b $-9, $0
dat.f {-85, >1
end 26
