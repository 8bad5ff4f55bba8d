;redcode-tiny
;name brood-104-629
;author bred by brood
;strategy Score 192.4 +/- 6.3 (95%) at 232 placements that it was not bred on.
;strategy Score 189.39 against a hill of 44: 5174 wins, 1144 draws, 2482 losses.
;strategy Bred by a brood run with seed 104: generation 130, id 629.
;strategy Rules: --game tiny --core 800 --cycles 8000 --processes 800 --length 20 --distance 20 --placements 200.
;strategy Parts: scanner-in-place, fast-oneshot, stun-clear.
;assert CORESIZE == 800
dat.f $141, $130
dat.f $0, $0
dat.f $1, $11
spl.b #43, $11
mov.i *-2, >-4
mov.i *-3, >-5
djn.f $-2, }-3
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
add.f $6, $-10
sne.i *-11, @-11
add.f $4, $-12
sne.i *-13, @-13
djn.f $-4, <-222
jmp.b $-12, $0
dat.f $17, $17
end 11
