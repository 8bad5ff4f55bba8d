;redcode-94nop
;name stone-imp-9
;author bred by brood
;strategy Bred from stone-and-imps, plain-stone, imp-spiral, short-quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design stone-and-imps --design plain-stone
;strategy --design imp-spiral --design quickscan --weight papers=0.3 --children 64 --placements 10 --battles 90k
;strategy --seed 2302 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
spl.b #0, #0
spl.b #0, #0
mov.i $3, $2881
add.ab #1884, $-1
djn.f $-2, <-2117
dat.f >-1, >-2666
spl.b #2668, >1
mov.i $3, $3
add.a $-2, $1
djn.f $-2667, <766
mov.i #2209, $2667
mov.i <6, {6
mov.i <5, {5
mov.i <4, {4
mov.i <3, {3
mov.i <2, {2
mov.i <1, {1
spl.b $-1172, $-11
mov.i <5, {5
mov.i <4, {4
mov.i <3, {3
mov.i <2, {2
mov.i <1, {1
jmp.b $-910, $-12
dat.f $0, $6
dat.f $0, $3
dat.f $0, $7
seq.i $1018, $1163
jmp.b $14, $0
seq.i $2016, $2161
jmp.b $11, <-5
seq.i $-3986, $-3841
jmp.b $9, >-7
seq.i $-2988, $-2843
djn.b $7, {7
seq.i $-1990, $-1845
jmp.b $5, {5
seq.i $-992, $-847
jmp.b $3, }3
sne.i $3006, $3151
jmp.b $-29, $0
mul.b $-16, $4
sne.i $9, @3
add.ab #145, $2
mov.i $5, @1
mov.i $4, }1000
add.ab #-7, $-1
djn.b $-3, #9
jmp.b $-8, $0
dat.f {-60, >1
end 27
