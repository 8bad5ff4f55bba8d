;redcode-tiny
;name stranger-paper-04
;author bred by brood
;strategy Bred from short-paper, near-shuffle, empty-gap.
;strategy Made by: brood run --game tiny --init random --without league --design short-paper --children 64
;strategy --placements 20 --battles 60k --seed 1204 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 800
spl.b $1, $0
spl.b $1, $0
spl.b @0, >139
mov.i }-1, >-1
mov.i {-187, {-3
djn.f $-1, {217
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
end 0
