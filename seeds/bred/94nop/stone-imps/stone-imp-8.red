;redcode-94nop
;name stone-imp-8
;author bred by brood
;strategy Bred from stone-and-imps, plain-stone, a-field-spiral, short-quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design stone-and-imps --design plain-stone
;strategy --design a-field-spiral --design quickscan --weight papers=0.3 --children 64 --placements 10 --battles 90k
;strategy --seed 2301 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
spl.b #0, #0
spl.b #0, #0
mov.i $3, $-959
add.ab #-1428, $-1
djn.f $-2, <-1074
dat.f >-1, >1
spl.b #2668, >1
mov.i $3, $3
add.a $-2, $1
djn.f $-2667, <-1561
mov.i #2667, *0
mov.i <6, {6
mov.i <5, {5
mov.i <4, {4
mov.i <3, {3
mov.i <2, {2
mov.i <1, {1
spl.b $2491, $-11
mov.i <5, {5
mov.i <4, {4
mov.i <3, {3
mov.i <2, {2
mov.i <1, {1
jmp.b $1917, $-12
dat.f $0, $6
dat.f $0, $3
dat.f $0, $7
seq.i $1018, $1109
jmp.b $14, $0
seq.i $2016, $2107
jmp.b $11, <-5
seq.i $-3986, $-3895
jmp.b $9, >-7
seq.i $-2988, $-2897
djn.b $7, {7
seq.i $-1990, $-1899
jmp.b $5, {5
seq.i $-992, $-901
jmp.b $3, }3
sne.i $3006, $3097
jmp.b $-29, $0
mul.b $-16, $4
sne.i $9, @3
add.ab #91, $2
mov.i $5, @1
mov.i $4, }1000
add.ab #-7, $-1
djn.b $-3, #9
jmp.b $-8, $0
dat.f {-60, #1
end 27
