;redcode-tiny
;name stranger-stone-imp-01
;author bred by brood
;strategy Bred from stone-beside-imps, plain-stone, imp-spiral, decoy-maker.
;strategy Made by: brood run --game tiny --init random --without league --design stone-beside-imps --design imp-spiral
;strategy --children 64 --placements 20 --battles 70k --seed 1209 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 800
spl.b #0, #0
spl.b #0, #0
mov.i $5, $385
add.ab #12, $-1
djn.f $-2, <-258
dat.f $0, $0
dat.f $0, $0
dat.f >-1, }1
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
spl.b $-12, $0
spl.b #268, >1
mov.i $3, $3
add.a $-2, $1
djn.f $-267, <-225
mov.i #132, $267
mov.i <209, {211
djn.f $-7, <203
end 18
