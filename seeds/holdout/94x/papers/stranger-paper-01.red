;redcode-94x
;name stranger-paper-01
;author bred by brood
;strategy Bred from booted-paper, bombing-paper, short-quickscan, burst.
;strategy Made by: brood run --game 94x --init random --without league --design booted-paper --design quickscan
;strategy --weight scanners=3 --weight oneshots=3 --children 32 --placements 4 --battles 7k --seed 1601 && brood export
;strategy --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 55440
spl.b @0, {19692
mov.i }-1, >-1
spl.b @0, >-18653
mov.i }-1, >-1
mov.i $3, {-17352
mov.i {-3, <1
djn.f @0, <18998
dat.f >-21323, <12794
spl.b $1, $0
spl.b $1, $0
spl.b $1, $0
mov.i <1, {1
spl.b $-14068, $-4
mov.i <1, {1
jmp.b $-24182, $-6
dat.f $0, $6
dat.f $0, $3
dat.f $0, $7
seq.i $6948, $7327
jmp.b $14, $0
seq.i $13876, $14255
jmp.b $11, <-5
seq.i $-27706, $-27327
jmp.b $9, >-7
seq.i $-20778, $-20399
djn.b $7, {7
seq.i $-13850, $-13471
jmp.b $5, {5
seq.i $-6922, $-6543
jmp.b $3, }3
sne.i $20796, $21175
jmp.b $-23, $0
mul.b $-16, $4
sne.i $9, @3
add.ab #379, $2
mov.i $5, @1
mov.i $4, }6930
add.ab #-7, $-1
djn.b $-3, #9
jmp.b $-8, $0
dat.f {-120, >1
end 18
