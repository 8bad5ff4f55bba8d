;redcode-94nop
;name scanner-4
;author bred by brood
;strategy Bred from booted-scanner, carpet-scanner, decoy-maker.
;strategy Made by: brood run --game 94nop --init random --without league --design carpet-scanner --design decoy-maker
;strategy --weight oneshots=3 --weight clears=3 --weight papers=0.5 --children 64 --placements 10 --battles 110k
;strategy --seed 2325 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
dat.f $0, $-1271
dat.f $0, $0
dat.f $0, $0
mov.i $5, >-3
seq.i $3945, $3940
mov.b $-1, $-5
add.f $2, $-2
jmn.b $-4, $-3
spl.b #-228, #-228
mov.i $2, >-9
djn.f $-1, >-10
dat.f <2667, $14
mov.i {13, <13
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
jmp.b $1020, $0
dat.f $-13, $1027
mov.i <2289, {2291
mov.i <2295, {2297
mov.i <2301, {2303
djn.f $-17, <2283
end 26
