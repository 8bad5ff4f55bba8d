;redcode-tiny
;name stranger-oneshot-03
;author bred by brood
;strategy Bred from scanner-in-place, fast-oneshot, stun-clear.
;strategy Made by: brood run --game tiny --init random --without league --design oneshot --children 64 --placements 20
;strategy --battles 120k --seed 1213 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 800
dat.f $47, $39
dat.f $0, $0
dat.f $0, $0
dat.f $1, $16
spl.b #335, $16
mov.i *-2, >-5
mov.i *-3, >-6
djn.f $-2, }-3
add.f $6, $-8
sne.i *-9, @-9
add.f $4, $-10
sne.i *-11, @-11
djn.f $-4, <117
jmp.b $-9, $0
dat.f $23, $23
end 9
