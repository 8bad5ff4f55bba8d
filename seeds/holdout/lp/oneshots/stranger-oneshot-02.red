;redcode-lp
;name stranger-oneshot-02
;author bred by brood
;strategy Bred from booted-scanner, bombing-oneshot, kill-clear, decoy, decoy-maker.
;strategy Made by: brood run --game lp --init random --without league --design bombing-oneshot --children 48
;strategy --placements 10 --battles 36k --seed 1511 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8
dat.f $741, $735
dat.f $0, $0
dat.f $0, $0
spl.b #0, #0
mov.i $2, >-4
djn.f $-1, >-5
dat.f <2667, $9
add.f $4, $-7
mov.i $4, *-8
jmz.f $-2, @-9
jmp.b $-7, $0
dat.f $-1871, $-1871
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
jmp.b $-1065, $0
dat.f $-13, $-1063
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
spl.b #38, #1
spl.b #39, #1
spl.b #40, #1
spl.b #41, #1
spl.b #42, #1
spl.b #43, #1
spl.b #44, #1
spl.b #45, #1
spl.b #46, #1
spl.b #47, #1
mov.i <399, {401
mov.i <405, {407
mov.i <411, {413
djn.f $-64, <393
end 73
