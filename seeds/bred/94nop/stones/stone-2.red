;redcode-94nop
;name stone-2
;author bred by brood
;strategy Bred from booted-stone, hopping-stone, decoy, quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design booted-stone --design hopping-stone
;strategy --without starts --design quickscan --avoid short-quickscan --avoid opening-first --placements 4 --seed 812
;strategy --battles 150k && brood export --raw
;strategy That was at commit 78ff655.
;assert CORESIZE == 8000
spl.b #0, #0
mov.i $4, @2
add.ab #-3386, $1
mov.i $2, }-1695
djn.f $-3, <-2930
dat.f #-1693, >1
mov.i <6, {6
mov.i <5, {5
mov.i <4, {4
mov.i <3, {3
mov.i <2, {2
mov.i <1, {1
jmp.b $-2909, $-6
spl.b #1, #1
spl.b #2, #1
spl.b #3, #1
spl.b #4, #1
spl.b #2, #3
spl.b #6, #1
spl.b #7, #1
spl.b #8, #1
spl.b #9, #1
spl.b #10, #1
spl.b #11, #1
spl.b #12, #1
spl.b #13, #1
spl.b #14, #1
spl.b #15, #1
spl.b #16, #1
spl.b #17, #1
spl.b #18, #1
spl.b #-1611, #1
spl.b #20, #1
spl.b #21, #1
spl.b #22, #1
spl.b #23, #1
spl.b #24, #-3
spl.b #25, #1
spl.b #26, #1
spl.b #27, #1
spl.b #28, #1
spl.b #29, #1
spl.b #30, #1
spl.b #31, #1
spl.b #32, #1
spl.b #33, #1
spl.b #34, #1
spl.b #35, #1
spl.b #36, #1
spl.b #37, #1
spl.b #38, #1
dat.f $0, $3
dat.f $0, $-2
dat.f $0, $-6
seq.i $505, $662
jmp.b $31, $0
seq.i $-907, $-750
jmp.b $28, $0
seq.i $-1379, $-1222
jmp.b $26, <-7
seq.i $-441, $-284
jmp.b $24, >-9
seq.i $1437, $1594
jmp.b $22, {22
seq.i $-1165, $-2638
jmp.b $20, }20
seq.i $963, $1120
djn.b $18, {18
seq.i $-2339, $-2182
jmp.b $15, <-17
seq.i $1899, $2056
jmp.b $13, >-19
seq.i $2377, $2534
jmp.b $11, {12
seq.i $3295, $3452
jmp.b $9, }10
seq.i $-3747, $-3590
djn.b $7, {8
seq.i $-3289, $-3132
jmp.b $5, {5
seq.i $2829, $2986
jmp.b $3, }3
sne.i $3767, $3924
jmp.b $-77, $0
mul.ab #-4, $5
mul.b $-33, $4
sne.i $9, @3
add.ab #157, $2
mov.i $5, @1
mov.i $4, }470
add.ab #7, $-1
djn.b $-3, #14
jmp.b $-9, $0
dat.f {-55, >1
end 54
