;redcode-lp
;name scanner-5
;author bred by brood
;strategy Bred from booted-scanner, deep-eraser, decoy-maker.
;strategy Made by: brood run --game lp --init random --without league --design booted-scanner --design deep-eraser
;strategy --children 48 --placements 10 --battles 70k --seed 2511 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8
dat.f $0, $-3556
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
mov.i $9, <-5
mov.i >-6, >-6
jmn.f $-2, >-7
add.ab #9, $-8
jmz.f $-1, <-9
slt.b $-10, #17
djn.b $-6, $-11
djn.b $-4, #12
jmp.b $-5, }-8
spl.b #1, #1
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
jmp.b $1201, $0
dat.f $-16, $1206
mov.i <1542, {1544
mov.i <1548, {1550
mov.i <1554, {1556
djn.f $-20, <1536
end 32
