;redcode-94nop
;name stranger-paper-02
;author bred by brood
;strategy Bred from booted-paper, bombing-paper, decoy, short-quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design booted-paper --design bombing-paper
;strategy --design quickscan --weight scanners=3 --weight oneshots=3 --children 64 --placements 10 --battles 65k
;strategy --seed 1316 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
spl.b @0, {180
mov.i }-1, >-1
spl.b @0, $835
mov.i }-1, >-1
mov.i $3, }1294
mov.i {-3, <1
djn.f @0, }-95
dat.f >2667, <-2666
spl.b $1, $0
spl.b $1, $0
spl.b $1, $0
mov.i <1, {1
spl.b $-836, $-4
mov.i <1, {1
jmp.b $-3500, $-6
dat.f #1, #1
dat.f #2, #1
dat.f #3, #1
dat.f #4, #1
dat.f #5, #1
dat.f #6, #1
dat.f #7, #1
dat.f #8, #1
dat.f #9, #1
dat.f #10, #1
dat.f #11, #1
dat.f #12, #1
dat.f #13, #1
dat.f #14, #1
dat.f $0, $6
dat.f $0, $3
dat.f $0, $7
seq.i $1018, $1149
jmp.b $14, $0
seq.i $2016, $2147
jmp.b $11, <-5
seq.i $-3986, $-3855
jmp.b $9, >-7
seq.i $-2988, $-2857
djn.b $7, {7
seq.i $-1990, $-1859
jmp.b $5, {5
seq.i $-992, $-861
jmp.b $3, }3
sne.i $3006, $3137
jmp.b $-37, $0
mul.b $-16, $4
sne.i $9, @3
add.ab #131, $2
mov.i $5, @1
mov.i $4, }1000
add.ab #-7, $-1
djn.b $-3, #9
jmp.b $-8, $0
dat.f {-60, >1
end 32
