;redcode-lp
;name paper-stone-1
;author bred by brood
;strategy Bred from paper-and-stone, clearing-paper, shuffling-stone, short-quickscan, burst.
;strategy Made by: brood run --game lp --init random --without league --design paper-and-stone --children 48
;strategy --placements 10 --battles 60k --seed 2504 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8
spl.b @0, {-2710
mov.i }-1, >-1
spl.b @0, $-898
mov.i }-1, >-1
spl.b #2736, #-3118
mov.i $2, <-1
djn.f $-1, {-89
dat.f <-1, <-2666
spl.b $1, $0
spl.b $1, $0
spl.b $1, $0
mov.i <1, {1
spl.b $1518, $11
mov.i <1, {1
jmp.b $-1257, $-6
spl.b #3618, <2854
mov.i <427, $1279
add.f $-2, $-1
djn.f $-2, <-1822
dat.f $0, $6
dat.f $0, $3
dat.f $0, $7
seq.i $1018, $1340
jmp.b $14, $0
seq.i $2016, $2338
jmp.b $11, <-5
seq.i $-3986, $-3664
jmp.b $9, >-7
seq.i $-2988, $-2666
djn.b $7, {7
seq.i $-1990, $-1668
jmp.b $5, {5
seq.i $-992, $-670
jmp.b $3, }3
sne.i $3006, $3328
jmp.b $-27, $0
mul.b $-16, $4
sne.i $9, @3
add.ab #322, $2
mov.i $5, @1
mov.i $4, }1000
add.ab #-7, $-1
djn.b $-3, #9
jmp.b $-8, $0
dat.f {-120, #1
end 22
