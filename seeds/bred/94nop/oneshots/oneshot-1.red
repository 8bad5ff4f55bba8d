;redcode-94nop
;name oneshot-1
;author bred by brood
;strategy Bred from scanner-in-place, fast-oneshot, stun-clear.
;strategy Made by: brood run --game 94nop --init random --without league --design fast-oneshot --avoid quickscan
;strategy --placements 4 --seed 525 --battles 80k && brood export --raw
;strategy That was at commit 074b220.
;assert CORESIZE == 8000
dat.f $-2253, $-2259
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $1, $13
spl.b #603, $13
mov.i *-2, >-8
mov.i *-3, >-9
djn.f $-2, }-3
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
add.f $6, $-35
sne.i *-36, @-36
add.f $4, $-37
sne.i *-38, @-38
djn.f $-4, <-1325
jmp.b $-33, $0
dat.f $16, $16
end 36
