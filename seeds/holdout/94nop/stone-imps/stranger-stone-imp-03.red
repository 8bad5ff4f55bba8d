;redcode-94nop
;name stranger-stone-imp-03
;author bred by brood
;strategy Bred from stone-and-imps, plain-stone, imp-spiral, short-quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design stone-and-imps --design plain-stone
;strategy --design imp-spiral --design quickscan --weight papers=0.3 --children 64 --placements 10 --battles 65k
;strategy --seed 1310 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
spl.b #0, #0
spl.b #0, #0
mov.i $3, $961
add.ab #-3044, $-1
djn.f $-2, <-3611
dat.f >-1, >1
spl.b #2668, >1
mov.i $3, $3
add.a $-2, $1
djn.f $-2667, <38
mov.i #3750, $2667
mov.i <6, {6
mov.i <5, {5
mov.i <4, {4
mov.i <3, {3
mov.i <2, {2
mov.i <1, {1
spl.b $-397, $-11
mov.i <5, {5
mov.i <4, {4
mov.i <3, {3
mov.i <2, {2
mov.i <1, {1
jmp.b $-2235, $-12
dat.f $0, $6
dat.f $0, $3
dat.f $0, $7
seq.i $1018, $1161
jmp.b $14, $0
seq.i $2016, $2159
jmp.b $11, <-5
seq.i $-3986, $-3843
jmp.b $9, >-7
seq.i $-2988, $-2845
djn.b $7, {7
seq.i $-1990, $-1847
jmp.b $5, {5
seq.i $-992, $-849
jmp.b $3, }3
sne.i $3006, $3149
jmp.b $-29, $0
mul.b $-16, $4
sne.i $9, @3
add.ab #143, $2
mov.i $5, @1
mov.i $4, }1000
add.ab #-7, $-1
djn.b $-3, #9
jmp.b $-8, $0
dat.f {-60, >1
end 27
