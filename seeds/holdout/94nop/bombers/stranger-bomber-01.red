;redcode-94nop
;name stranger-bomber-01
;author bred by brood
;strategy Bred from booted-scanner, bomber-and-clear, kill-clear, short-quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design bomber-and-clear --weight papers=0.3
;strategy --children 64 --placements 10 --battles 90k --seed 1311 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
dat.f $0, $-2315
dat.f $-3891, $-3891
mov.i $9, *2
mov.i $8, @1
mov.i $-1297, *-2594
add.f $-4, $-1
djn.b $-4, #247
spl.b #0, #0
mov.i $2, >-8
djn.f $-1, >-9
dat.f <2667, $13
spl.b #-1297, >1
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
jmp.b $-1957, $0
dat.f $-13, $-1948
dat.f $0, $6
dat.f $0, $3
dat.f $0, $7
seq.i $1018, $1129
jmp.b $14, $0
seq.i $2016, $2127
jmp.b $11, <-5
seq.i $-3986, $-3875
jmp.b $9, >-7
seq.i $-2988, $-2877
djn.b $7, {7
seq.i $-1990, $-1879
jmp.b $5, {5
seq.i $-992, $-881
jmp.b $3, }3
sne.i $3006, $3117
jmp.b $-30, $0
mul.b $-16, $4
sne.i $9, @3
add.ab #111, $2
mov.i $5, @1
mov.i $4, }1000
add.ab #-7, $-1
djn.b $-3, #9
jmp.b $-8, $0
dat.f {-25, >1
end 29
