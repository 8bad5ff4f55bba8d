;redcode-94nop
;name scanner-8
;author bred by brood
;strategy Bred from booted-scanner, carpet-scanner, decoy, decoy-maker.
;strategy Made by: brood run --game 94nop --init random --without league --design booted-scanner --design carpet-scanner
;strategy --weight oneshots=3 --weight clears=3 --weight papers=0.5 --children 64 --placements 10 --battles 110k
;strategy --seed 2321 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
dat.f $0, $3106
dat.f $0, $0
mov.i $5, >-2
seq.i $-145, $-150
mov.b $-1, $-4
add.f $2, $-2
jmn.b $-4, $-3
spl.b #-2010, #-2010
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
jmp.b $2260, $0
dat.f $-12, $2267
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
mov.i <-3225, {-3223
mov.i <-3219, {-3217
mov.i <-3213, {-3211
djn.f $-50, <-3231
end 58
