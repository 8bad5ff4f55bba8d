;redcode-94nop
;name scanner-4
;author bred by brood
;strategy Bred from scanner-in-place, deep-eraser.
;strategy Made by: brood run --game 94nop --init random --without league --design deep-eraser --avoid quickscan
;strategy --placements 4 --seed 523 --battles 80k && brood export --raw
;strategy That was at commit 074b220.
;assert CORESIZE == 8000
dat.f $0, $2693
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
djn.b $-4, #15
jmp.b $-5, }-8
spl.b #1, }1
end 9
