;redcode-nano
;name stranger-paper-04
;author bred by brood
;strategy Bred from shot-and-paper, and edited since.
;strategy Made by: brood run --game nano --init random --without league --design shot-and-paper --battles 900k
;strategy --seed 1116 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
mov.i $-32, $32
spl.b #4, <-32
mov.i #33, <-1
mov.i {-2, {1
jmp.b $-14, <35
end 0
