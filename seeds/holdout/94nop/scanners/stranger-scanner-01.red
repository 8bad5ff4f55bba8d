;redcode-94nop
;name stranger-scanner-01
;author bred by brood
;strategy Bred from booted-scanner, deep-eraser, decoy-maker.
;strategy Made by: brood run --game 94nop --init random --without league --design eraser --weight papers=0.3
;strategy --children 64 --placements 10 --battles 100k --seed 1308 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
dat.f $0, $3077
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
spl.b #1, {1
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
jmp.b $1434, $0
dat.f $-16, $1439
mov.i <2771, {2773
mov.i <2777, {2779
mov.i <2783, {2785
djn.f $-20, <2765
end 32
