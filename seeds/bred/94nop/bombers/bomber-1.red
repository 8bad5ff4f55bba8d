;redcode-94nop
;name bomber-1
;author bred by brood
;strategy Bred from booted-scanner, bomber-and-clear, carpet-clear, decoy.
;strategy Made by: brood run --game 94nop --init random --without league --design bomber-and-clear --children 96
;strategy --placements 20 --seed 209 --battles 180k && brood export --raw --id 37
;strategy That was at a draft of commit 5f9484c.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
dat.f $0, $-3523
dat.f $0, $0
dat.f $503, $503
mov.i $11, *2
mov.i $10, @1
mov.i $-2499, *3002
add.f $-4, $-1
djn.b $-4, #182
mov.i $2, >-8
djn.b $-1, #539
spl.b #0, #16
mov.i $2, >-11
djn.f $-1, >-12
dat.f <2667, $17
dat.f #-2499, >1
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
jmp.b $-655, $0
dat.f $-16, $-644
dat.f #1, #7
dat.f #2, #7
dat.f #3, #7
dat.f #4, #7
dat.f #5, #7
dat.f #6, #7
dat.f #7, #7
dat.f #8, #7
dat.f #9, #7
dat.f #10, #7
dat.f #11, #7
dat.f #12, #7
dat.f #13, #7
dat.f #14, #7
dat.f #15, #7
dat.f #16, #7
dat.f #17, #7
dat.f #18, #7
dat.f #19, #7
dat.f #20, #7
dat.f #21, #7
dat.f #22, #7
dat.f #23, #7
dat.f #24, #7
dat.f #25, #7
dat.f #26, #7
dat.f #27, #7
dat.f #28, #7
dat.f #29, #7
dat.f #30, #7
dat.f #31, #7
dat.f #32, #7
dat.f #33, #7
dat.f #34, #7
dat.f #35, #7
dat.f #36, #7
dat.f #37, #7
dat.f #38, #7
dat.f #39, #7
dat.f #40, #7
dat.f #41, #7
dat.f #42, #7
dat.f #43, #7
dat.f #44, #7
dat.f #45, #7
dat.f #46, #7
dat.f #47, #7
dat.f #48, #7
dat.f #49, #7
dat.f #50, #7
dat.f #51, #7
dat.f #52, #7
dat.f #53, #7
dat.f #54, #7
end 15
