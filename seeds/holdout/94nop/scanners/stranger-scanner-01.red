;redcode-94nop
;name stranger-scanner-01
;author bred by brood
;strategy Bred from scanner-in-place, carpet-scanner.
;strategy Made by: brood run --game 94nop --init random --without league --design carpet-scanner --weight papers=0.3
;strategy --children 64 --placements 10 --battles 100k --seed 1302 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
dat.f $0, $-1599
dat.f $0, $0
mov.i $5, >-2
seq.i $-3637, $-3644
mov.b $-1, $-4
add.f $2, $-2
jmn.b $-4, $-3
spl.b #-588, #-588
mov.i $2, >-8
djn.f $-1, >-9
dat.f <2667, $13
end 3
