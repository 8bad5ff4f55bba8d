;redcode-94nop
;name stranger-paper-imp-01
;author bred by brood
;strategy Bred from two-papers, imp-paper, near-stamp, bombing-paper, decoy, short-quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design two-papers --design imp-paper
;strategy --design quickscan --weight scanners=3 --weight oneshots=3 --children 64 --placements 10 --battles 60k
;strategy --seed 1309 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
spl.b @0, }638
mov.i }-1, >-1
spl.b @0, >-3699
mov.i }-1, >-1
mov.i #2707, }-4
spl.b @0, <2667
mov.i }-1, >-1
mov.i #-1389, $2667
spl.b $1, $0
spl.b $1, $0
spl.b $1, $0
mov.i <1, {1
spl.b $-3470, $-4
mov.i <1, {1
jmp.b $3299, $9
spl.b @0, >761
mov.i }-1, >-1
spl.b @0, }-1183
mov.i }-1, >-1
mov.i $3, >-2387
mov.i {-3, <1
djn.f @0, >-3050
dat.f <2667, <-2666
spl.b #1, #1
spl.b #2, #1
spl.b #3, #1
spl.b #4, #1
spl.b #5, #1
spl.b #6, #1
spl.b #7, #1
spl.b #8, #1
spl.b #9, #1
spl.b #10, #1
spl.b #11, #1
spl.b #12, #1
spl.b #13, #1
dat.f $0, $6
dat.f $0, $3
dat.f $0, $7
seq.i $1018, $1184
jmp.b $14, $0
seq.i $2016, $2182
jmp.b $11, <-5
seq.i $-3986, $-3820
jmp.b $9, >-7
seq.i $-2988, $-2822
djn.b $7, {7
seq.i $-1990, $-1824
jmp.b $5, {5
seq.i $-992, $-826
jmp.b $3, }3
sne.i $3006, $3172
jmp.b $-44, $0
mul.b $-16, $4
sne.i $9, @3
add.ab #166, $2
mov.i $5, @1
mov.i $4, }1000
add.ab #-7, $-1
djn.b $-3, #9
jmp.b $-8, $0
dat.f {10, >1
end 39
