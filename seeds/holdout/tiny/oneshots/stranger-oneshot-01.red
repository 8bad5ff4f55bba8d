;redcode-tiny
;name stranger-oneshot-01
;author bred by brood
;strategy Bred from scanner-in-place, fast-oneshot, stun-clear.
;strategy Made by: brood run --game tiny --init random --without league --design fast-oneshot --children 64
;strategy --placements 20 --battles 120k --seed 1211 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 800
dat.f $44, $30
dat.f $0, $0
dat.f $1, $9
spl.b #-361, $9
mov.i *-2, >-4
mov.i *-3, >-5
djn.f $-2, }-3
add.f $6, $-7
sne.i *-8, @-8
add.f $4, $-9
sne.i *-10, @-10
djn.f $-4, <54
jmp.b $-9, $0
dat.f $24, $24
end 8
