;redcode-tiny
;name stranger-paper-imp-01
;author bred by brood
;strategy Bred from paper-in-place, imp-paper, stamp, volley.
;strategy Made by: brood run --game tiny --init random --without league --design imp-paper --children 64 --placements 20
;strategy --battles 60k --seed 1205 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 800
spl.b $1, $0
spl.b $1, $0
spl.b $1, $0
spl.b @0, <94
mov.i }-1, >-1
spl.b @0, $-326
mov.i }-1, >-1
mov.i #1, {269
spl.b @0, <267
mov.i }-1, >-1
mov.i #292, $267
mov.i <-379, $210
mov.i <-163, $-374
mov.i <53, $-158
mov.i <269, $58
mov.i <-315, $274
mov.i <-99, $-310
jmp.b $-17, $0
end 11
