;redcode-tiny
;name stranger-stone-imp-02
;author bred by brood
;strategy Bred from stone-beside-imps, plain-stone, a-field-spiral, decoy-maker.
;strategy Made by: brood run --game tiny --init random --without league --design stone-beside-imps
;strategy --design a-field-spiral --children 64 --placements 20 --battles 70k --seed 1210 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 800
spl.b #0, #0
spl.b #0, #0
mov.i $3, $-95
add.ab #-28, $-1
djn.f $-2, <267
dat.f >-1, >1
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
spl.b $-10, $0
spl.b #268, >1
mov.i $3, $3
add.a $-2, $1
djn.f $-267, <343
mov.i #267, *0
mov.i <-262, {-260
mov.i <-256, {-254
mov.i <-250, {-248
djn.f $-9, <-268
end 16
