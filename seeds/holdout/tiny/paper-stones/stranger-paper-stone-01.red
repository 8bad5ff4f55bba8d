;redcode-tiny
;name stranger-paper-stone-01
;author bred by brood
;strategy Bred from paper-in-place, stone-paper, volley.
;strategy Made by: brood run --game tiny --init random --without league --design stone-paper --children 64
;strategy --placements 20 --battles 60k --seed 1206 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 800
spl.b $1, $0
spl.b $1, $0
spl.b $1, $0
spl.b @0, $310
mov.i }-1, >-1
spl.b @0, <294
mov.i }-1, >-1
spl.b #-144, >-264
mov.i }-390, {-147
add.f $-2, $-1
djn.f $-2, }-247
mov.i <-20, $194
mov.i <168, $382
mov.i <356, $-230
mov.i <-256, $-42
mov.i <-68, $146
mov.i <120, $334
jmp.b $-17, $0
end 11
