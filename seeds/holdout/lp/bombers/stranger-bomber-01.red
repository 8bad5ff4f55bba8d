;redcode-lp
;name stranger-bomber-01
;author bred by brood
;strategy Bred from booted-scanner, bomber-and-clear, kill-clear.
;strategy Made by: brood run --game lp --init random --without league --design bomber-and-clear --children 48
;strategy --placements 10 --battles 36k --seed 1512 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8
dat.f $0, $1985
dat.f $0, $0
dat.f $-2268, $-2268
mov.i $9, *2
mov.i $8, @1
mov.i $-756, *-1512
add.f $-4, $-1
djn.b $-4, #173
spl.b #0, #-3715
mov.i $2, >-9
djn.f $-1, >-10
dat.f <2667, $14
dat.f #-756, >1
mov.i {14, <14
mov.i {13, <13
mov.i {12, <12
mov.i {11, <11
mov.i {10, <10
mov.i {9, <9
mov.i {8, <8
mov.i {7, <7
mov.i {6, <6
mov.i {5, <5
mov.i {4, <4
mov.i {3, <3
mov.i {2, <2
jmp.b $753, $0
dat.f $-14, $762
end 13
