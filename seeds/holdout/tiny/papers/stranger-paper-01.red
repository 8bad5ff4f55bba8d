;redcode-tiny
;name stranger-paper-01
;author bred by brood
;strategy Bred from paper-in-place, bombing-paper, empty-gap.
;strategy Made by: brood run --game tiny --init random --without league --design paper-in-place --design bombing-paper
;strategy --children 64 --placements 20 --battles 60k --seed 1201 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 800
spl.b $1, $0
spl.b $1, $0
spl.b $1, $0
spl.b @0, {342
mov.i }-1, >-1
spl.b @0, >155
mov.i }-1, >-1
mov.i $3, }-284
mov.i {-3, <1
djn.f @0, }-76
dat.f <1, <-266
dat.f $0, $0
end 0
