;redcode-94nop
;name stranger-scanner-04
;author bred by brood
;strategy Bred from scanner-in-place, pair-eraser.
;strategy Made by: brood run --game 94nop --init random --without league --design pair-eraser --weight oneshots=3
;strategy --weight clears=3 --weight papers=0.5 --children 64 --placements 10 --battles 110k --seed 1322 && brood export
;strategy --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
dat.f $-2062, $3025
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
djn.b $-9, #12
jmp.b $-10, }-13
spl.b #1, #1
dat.f $0, $0
dat.f $11, $11
end 9
