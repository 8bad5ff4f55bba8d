;redcode-94x
;name stranger-stone-imp-01
;author bred by brood
;strategy Bred from stone-and-imps, plain-stone, a-field-spiral, short-quickscan, burst.
;strategy Made by: brood run --game 94x --init random --without league --design stone-and-imps --design a-field-spiral
;strategy --design quickscan --weight papers=0.3 --children 32 --placements 4 --battles 7k --seed 1604 && brood export
;strategy --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 55440
spl.b #0, #-12599
spl.b #0, #0
mov.i $5, $-25139
add.ab #10155, $-1
djn.f $-2, <24469
dat.f $0, $0
dat.f $0, $0
dat.f >-1, >1
spl.b #-21322, >1
mov.i $3, $3
add.a $-2, $1
djn.f $21323, <-13991
mov.i #-21323, *0
mov.i <8, {8
mov.i <7, {7
mov.i <6, {6
mov.i <5, {5
mov.i <4, {4
mov.i <3, {3
mov.i <2, {2
mov.i <1, {1
spl.b $20969, $-13
mov.i <5, {5
mov.i <4, {4
mov.i <3, {3
mov.i <2, {2
mov.i <1, {1
jmp.b $22902, $-14
dat.f $0, $6
dat.f $0, $3
dat.f $0, $7
seq.i $6948, $7254
jmp.b $14, $0
seq.i $13876, $14182
jmp.b $11, <-5
seq.i $-27706, $-27400
jmp.b $9, >-7
seq.i $-20778, $-20472
djn.b $7, {7
seq.i $-13850, $-13544
jmp.b $5, {5
seq.i $-6922, $-6616
jmp.b $3, }3
sne.i $20796, $21102
jmp.b $-31, $0
mul.b $-16, $4
sne.i $9, @3
add.ab #306, $2
mov.i $5, @1
mov.i $4, }6930
add.ab #-14, $-1
djn.b $-3, #9
jmp.b $-8, $0
dat.f {-120, >1
end 31
