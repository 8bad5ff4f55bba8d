;redcode-94nop
;name scanner-11
;author bred by brood
;strategy Bred from booted-scanner, unseen-carpet-scanner, decoy.
;strategy Made by: brood run --game 94nop --init random --without league --design unseen-carpet-scanner
;strategy --weight oneshots=3 --weight clears=3 --weight papers=0.5 --children 64 --placements 10 --battles 110k
;strategy --seed 2324 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
dat.f $0, $2792
dat.f $0, $0
mov.b $3, $-2
add.ab #1790, $2
mov.i $3, >-4
jmz.f $-2, $440
jmn.b $-4, $-1
spl.b #0, #0
mov.i $2, >-8
djn.f $-1, >-9
dat.f <2667, $13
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
jmp.b $1017, $0
dat.f $-12, $1024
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
spl.b #34, #1
spl.b #35, #1
spl.b #36, #1
spl.b #37, #1
end 11
