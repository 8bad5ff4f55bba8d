;redcode-tiny
;name stranger-scanner-01
;author bred by brood
;strategy Bred from scanner-in-place, deep-eraser.
;strategy Made by: brood run --game tiny --init random --without league --design eraser --children 64 --placements 20
;strategy --battles 120k --seed 1214 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 800
dat.f $0, $210
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
mov.i $9, <-5
mov.i >-6, >-6
jmn.f $-2, >-7
add.ab #9, $-8
jmz.f $-1, <-9
slt.b $-10, #18
djn.b $-6, $-11
djn.b $-4, #13
jmp.b $-5, }-8
spl.b #1, {1
end 9
