;redcode-94nop
;name scanner-9
;author bred by brood
;strategy Bred from booted-scanner, deep-eraser, short-quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design booted-scanner --design deep-eraser
;strategy --weight oneshots=3 --weight clears=3 --weight papers=0.5 --children 64 --placements 10 --battles 110k
;strategy --seed 2322 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
dat.f $0, $-2422
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
mov.i $9, <-5
mov.i >-6, >-6
jmn.f $-2, >-7
add.ab #7, $-8
jmz.f $-1, <-9
slt.b $-10, #17
djn.b $-6, $-11
djn.b $-4, #11
jmp.b $-5, }-8
spl.b #1, }1
mov.i {16, <16
mov.i {15, <15
mov.i {14, <14
mov.i {13, <13
mov.i {12, <12
mov.i {11, <11
mov.i {10, <10
mov.i {9, <9
mov.i {8, <8
mov.i {7, <7
mov.i {6, <6
mov.i {5, <5
mov.i {4, <4
mov.i {3, <3
mov.i {2, <2
jmp.b $-3092, $0
dat.f $-16, $-3087
dat.f $0, $6
dat.f $0, $3
dat.f $0, $7
seq.i $1018, $1134
jmp.b $14, $0
seq.i $2016, $2132
jmp.b $11, <-5
seq.i $-3986, $-3870
jmp.b $9, >-7
seq.i $-2988, $-2872
djn.b $7, {7
seq.i $-1990, $-1874
jmp.b $5, {5
seq.i $-992, $-876
jmp.b $3, }3
sne.i $3006, $3122
jmp.b $-33, $0
mul.b $-16, $4
sne.i $9, @3
add.ab #116, $2
mov.i $5, @1
mov.i $4, }1000
add.ab #-7, $-1
djn.b $-3, #9
jmp.b $-8, $0
dat.f {-60, >1
end 35
