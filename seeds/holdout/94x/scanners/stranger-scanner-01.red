;redcode-94x
;name stranger-scanner-01
;author bred by brood
;strategy Bred from scanner-in-place, carpet-scanner, empty-gap.
;strategy Made by: brood run --game 94x --init random --without league --design carpet-scanner --weight papers=0.3
;strategy --children 32 --placements 4 --battles 10k --seed 1606 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 55440
dat.f $0, $22453
dat.f $0, $0
mov.i $5, >-2
seq.i $27685, $27680
mov.b $-1, $-4
add.f $2, $-2
jmn.b $-4, $-3
spl.b #5056, #5056
mov.i $2, >-8
djn.f $-1, >-9
dat.f <-21323, $13
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
end 3
