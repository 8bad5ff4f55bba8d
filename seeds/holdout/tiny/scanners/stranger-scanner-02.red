;redcode-tiny
;name stranger-scanner-02
;author bred by brood
;strategy Bred from scanner-in-place, carpet-scanner.
;strategy Made by: brood run --game tiny --init random --without league --design carpet-scanner --children 64
;strategy --placements 20 --battles 120k --seed 1215 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 800
dat.f $0, $158
dat.f $0, $0
mov.i $5, >-2
seq.i $373, $368
mov.b $-1, $-4
add.f $2, $-2
jmn.b $-4, $-3
spl.b #22, #22
mov.i $2, >-8
djn.f $-1, >-9
dat.f <1, $13
end 3
