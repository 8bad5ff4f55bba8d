;redcode-tiny
;name stranger-stone-01
;author bred by brood
;strategy Bred from stone-in-place, plain-stone, empty-gap, decoy-maker.
;strategy Made by: brood run --game tiny --init random --without league --design stone-in-place --design plain-stone
;strategy --children 64 --placements 20 --battles 100k --seed 1207 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 800
spl.b #0, #-13
mov.i $4, $-239
add.ab #348, $-1
djn.f $-2, <-358
dat.f $0, $0
dat.f >-1, }1
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
mov.i <-171, {-169
mov.i <-165, {-163
mov.i <-159, {-157
djn.f $-13, <-177
end 10
