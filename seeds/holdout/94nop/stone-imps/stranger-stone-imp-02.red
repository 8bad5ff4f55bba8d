;redcode-94nop
;name stranger-stone-imp-02
;author bred by brood
;strategy Bred from stone-and-imps, shuffling-stone, imp-spiral, short-quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design stone-and-imps
;strategy --design shuffling-stone --design imp-spiral --design quickscan --weight papers=0.3 --children 64
;strategy --placements 10 --battles 65k --seed 1307 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
spl.b #-1595, <1595
mov.i >305, $-304
add.f $-2, $-1
djn.f $-2, <-3492
spl.b #2668, >1
mov.i $7, $7
add.a $-2, $1
djn.f $-2663, <-3387
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
mov.i #3177, $2667
mov.i <4, {4
mov.i <3, {3
mov.i <2, {2
mov.i <1, {1
spl.b $-3369, $-13
spl.b *-1, $0
spl.b *-2, $0
spl.b *-3, $0
mov.i <9, {9
mov.i <8, {8
mov.i <7, {7
mov.i <6, {6
mov.i <5, {5
mov.i <4, {4
mov.i <3, {3
mov.i <2, {2
mov.i <1, {1
jmp.b $3506, $-17
dat.f $0, $6
dat.f $0, $3
dat.f $0, $7
seq.i $1018, $1137
jmp.b $14, $0
seq.i $2016, $2135
jmp.b $11, <-5
seq.i $-3986, $-3867
jmp.b $9, >-7
seq.i $-2988, $-2869
djn.b $7, {7
seq.i $-1990, $-1871
jmp.b $5, {5
seq.i $-992, $-873
jmp.b $3, }3
sne.i $3006, $3125
jmp.b $-34, $0
mul.b $-16, $4
sne.i $9, @3
add.ab #119, $2
mov.i $5, @1
mov.i $4, }1000
add.ab #-7, $-1
djn.b $-3, #9
jmp.b $-8, $0
dat.f {-60, >1
end 34
