;redcode-tiny
;name stranger-oneshot-02
;author bred by brood
;strategy Bred from scanner-in-place, bombing-oneshot, stun-clear.
;strategy Made by: brood run --game tiny --init random --without league --design bombing-oneshot --children 64
;strategy --placements 20 --battles 120k --seed 1212 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 800
dat.f $289, $277
dat.f $0, $0
dat.f $1, $9
spl.b #144, $9
mov.i *-2, >-4
mov.i *-3, >-5
djn.f $-2, }-3
dat.f $0, $0
dat.f $0, $0
add.f $4, $-9
mov.i $3, @-10
jmz.f $-2, @-11
jmp.b $-9, $0
dat.f $55, $55
end 11
