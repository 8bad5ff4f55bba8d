;redcode-94nop
;name stranger-scanner-02
;author bred by brood
;strategy Bred from scanner-in-place, unseen-carpet-scanner, empty-gap, short-quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design unseen-carpet-scanner
;strategy --weight papers=0.3 --children 64 --placements 10 --battles 100k --seed 1312 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
dat.f $0, $3870
dat.f $0, $0
mov.b $3, $-2
add.ab #1854, $2
mov.i $3, >-4
jmz.f $-2, $314
jmn.b $-4, $-1
spl.b #0, #0
mov.i $2, >-8
djn.f $-1, >-9
dat.f <2667, $13
dat.f $0, $0
dat.f $0, $0
dat.f $0, $6
dat.f $0, $3
dat.f $0, $7
seq.i $1018, $1155
jmp.b $14, $0
seq.i $2016, $2153
jmp.b $11, <-5
seq.i $-3986, $-3849
jmp.b $9, >-7
seq.i $-2988, $-2851
djn.b $7, {7
seq.i $-1990, $-1853
jmp.b $5, {5
seq.i $-992, $-855
jmp.b $3, }3
sne.i $3006, $3143
jmp.b $-26, $0
mul.b $-16, $4
sne.i $9, @3
add.ab #137, $2
mov.i $5, @1
mov.i $4, }1000
add.ab #-7, $-1
djn.b $-3, #9
jmp.b $-8, $0
dat.f {-60, >1
end 16
