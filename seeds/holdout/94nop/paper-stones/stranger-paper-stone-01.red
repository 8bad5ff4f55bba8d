;redcode-94nop
;name stranger-paper-stone-01
;author bred by brood
;strategy Bred from paper-and-stone, three-way-paper, stamp, shuffle, plain-stone, short-quickscan, burst.
;strategy Made by: brood run --game 94nop --init random --without league --design paper-and-stone
;strategy --design three-way-paper --design quickscan --weight scanners=3 --weight oneshots=3 --children 64
;strategy --placements 10 --battles 65k --seed 1306 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
spl.b @0, >1883
mov.i }-1, >-1
spl.b @0, $-2335
mov.i }-1, >-1
mov.i #211, }-888
mov.i $785, <3572
mov.i {-4, <1
jmp.b @0, $1673
spl.b $1, $0
spl.b $1, $0
spl.b $1, $0
mov.i <1, {1
spl.b $-2620, $11
mov.i <1, {1
jmp.b $-1891, $-6
spl.b #0, #0
spl.b #0, #0
mov.i $4, $-959
add.ab #2172, $-1
djn.f $-2, <-3223
dat.f $0, $0
dat.f }-1, >1
dat.f $0, $6
dat.f $0, $3
dat.f $0, $7
seq.i $1018, $1113
jmp.b $14, $0
seq.i $2016, $2111
jmp.b $11, <-5
seq.i $-3986, $-3891
jmp.b $9, >-7
seq.i $-2988, $-2893
djn.b $7, {7
seq.i $-1990, $-1895
jmp.b $5, {5
seq.i $-992, $-897
jmp.b $3, }3
sne.i $3006, $3101
jmp.b $-30, $0
mul.b $-16, $4
sne.i $9, @3
add.ab #95, $2
mov.i $5, @1
mov.i $4, }1000
add.ab #-7, $-1
djn.b $-3, #9
jmp.b $-8, $0
dat.f {-60, >1
end 25
