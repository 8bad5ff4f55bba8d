;redcode-94nop
;name oneshot-4
;author bred by brood
;strategy Bred from booted-scanner, stunning-oneshot, decoy-maker.
;strategy Made by: brood run --game 94nop --init random --without league --design stunning-oneshot --avoid quickscan
;strategy --without starts --avoid opening-first --placements 4 --seed 810 --battles 200k && brood export --raw
;strategy That was at commit 78ff655.
;assert CORESIZE == 8000
add.f $4, $2
mov.i $8, @1
sne.i $673, *657
djn.f $-3, <3255
spl.b #28, #28
mov.i *-4, >-3
mov.i *-5, >-4
djn.f $-2, <-298
dat.f $7, $10
spl.b #7, $10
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
jmp.b $3801, $0
dat.f $-11, $3809
mov.i <-870, {-868
djn.f $-13, <-875
end 22
