;redcode-94x
;name stranger-paper-imp-01
;author bred by brood
;strategy Bred from two-papers, bombing-paper, imp-paper, stamp, empty-gap, short-quickscan, burst.
;strategy Made by: brood run --game 94x --init random --without league --design imp-paper --design quickscan
;strategy --weight scanners=3 --weight oneshots=3 --children 32 --placements 4 --battles 7k --seed 1603 && brood export
;strategy --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 55440
spl.b @0, <20307
mov.i }-1, >-1
spl.b @0, $23684
mov.i }-1, >-1
mov.i $3, }23929
mov.i {-3, <1
jmz.a @0, $3558
dat.f >-21323, <12794
spl.b $1, $0
spl.b $1, $0
spl.b $1, $0
mov.i <1, {1
spl.b $-13548, $-4
mov.i <1, {1
jmp.b $-12369, $9
spl.b @0, <14569
mov.i }-1, >-1
spl.b @0, $24848
mov.i }-1, >-1
mov.i #1, <1789
spl.b @0, {-21323
mov.i }-1, >-1
mov.i #25677, $-21323
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $0
dat.f $0, $6
dat.f $0, $3
dat.f $0, $7
seq.i $6948, $7076
jmp.b $14, $0
seq.i $13876, $14004
jmp.b $11, <-5
seq.i $-27706, $-27578
jmp.b $9, >-7
seq.i $-20778, $-20650
djn.b $7, {7
seq.i $-13850, $-13722
jmp.b $5, {5
seq.i $-6922, $-6794
jmp.b $3, }3
sne.i $20796, $20924
jmp.b $-48, $0
mul.b $-16, $4
sne.i $9, @3
add.ab #128, $2
mov.i $5, @1
mov.i $4, }6930
add.ab #-7, $-1
djn.b $-3, #9
jmp.b $-8, $0
dat.f {-120, >1
end 43
