;redcode-tiny
;name stranger-paper-02
;author bred by brood
;strategy Bred from paper-in-place, shooting-paper, near-shuffle, stamp, shuffle.
;strategy Made by: brood run --game tiny --init random --without league --design paper-in-place --design shooting-paper
;strategy --children 64 --placements 20 --battles 60k --seed 1202 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 800
spl.b $1, $0
spl.b $1, $0
spl.b $1, $0
spl.b @0, >170
mov.i }-1, >-1
mov.i {-2, <1
spl.b @0, >89
mov.i >-350, }-2
mov.i #1, >-198
mov.i $-264, <203
djn.f $-2, >298
end 0
