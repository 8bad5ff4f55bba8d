;redcode-lp
;name scanner-6
;author bred by brood
;strategy Bred from booted-scanner, pair-eraser, decoy.
;strategy Made by: brood run --game lp --init random --without league --design booted-scanner --design pair-eraser
;strategy --children 48 --placements 10 --battles 70k --seed 2512 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8
dat.f $-3032, $1840
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
mov.i $14, <-5
mov.i >-6, >-6
jmn.f $-2, >-7
add.f $13, $-8
sne.i *-9, @-9
add.f $11, $-10
sne.i *-11, @-11
jmp.b $-4, $0
jmn.f $2, @-13
mov.x $-14, $-14
slt.b $-15, #24
djn.b $-11, $-16
djn.b $-9, #14
jmp.b $-10, }-13
spl.b #1, #1
dat.f $0, $0
dat.f $8, $8
mov.i {23, <23
mov.i {22, <22
mov.i {21, <21
mov.i {20, <20
mov.i {19, <19
mov.i {18, <18
mov.i {17, <17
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
jmp.b $-3897, $0
dat.f $-23, $-3885
spl.b #1, #1
spl.b #2, #1
spl.b #3, #1
spl.b #4, #1
spl.b #5, #1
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
spl.b #19, #1
spl.b #20, #1
spl.b #21, #1
spl.b #22, #1
spl.b #23, #1
spl.b #24, #1
spl.b #25, #1
spl.b #26, #1
spl.b #27, #1
spl.b #28, #1
spl.b #29, #1
spl.b #30, #1
spl.b #31, #1
spl.b #32, #1
spl.b #33, #1
end 22
