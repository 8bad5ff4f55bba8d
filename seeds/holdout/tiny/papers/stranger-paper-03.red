;redcode-tiny
;name stranger-paper-03
;author bred by brood
;strategy Bred from paper-in-place, clearing-paper.
;strategy Made by: brood run --game tiny --init random --without league --design paper-in-place --design clearing-paper
;strategy --children 64 --placements 20 --battles 60k --seed 1203 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 800
spl.b $1, $0
spl.b $1, $0
spl.b $1, $0
spl.b @0, {-149
mov.i }-1, >-1
spl.b @0, >231
mov.i }-1, >-1
spl.b #-97, <-260
mov.i $2, }-1
djn.f $-1, {-89
dat.f <267, <-266
end 0
