;redcode-94nop
;name stranger-scanner-06
;author bred by brood
;strategy Bred from booted-scanner, carpet-scanner, volley.
;strategy Made by: brood run --game 94nop --init random --without league --design carpet-scanner --design volley
;strategy --weight oneshots=3 --weight clears=3 --weight papers=0.5 --children 64 --placements 10 --battles 110k
;strategy --seed 1332 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
dat.f $0, $-3036
dat.f $0, $0
mov.i $5, >-2
seq.i $3765, $3760
mov.b $-1, $-4
add.f $2, $-2
jmn.b $-4, $-3
spl.b #-268, #-268
mov.i $2, >-8
djn.f $-1, >-9
dat.f #2667, $17
mov.i {12, <12
mov.i {11, <11
mov.i {10, <10
mov.i {9, <9
mov.i {8, <8
mov.i {7, <7
mov.i {6, <6
mov.i {5, <5
mov.i {4, <4
mov.i {3, <3
mov.i {2, <2
jmp.b $-1684, $0
dat.f $-12, $-1677
mov.i <-1391, $3232
mov.i <2492, $-885
jmp.b $-15, $0
end 24
