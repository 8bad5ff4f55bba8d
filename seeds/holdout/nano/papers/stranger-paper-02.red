;redcode-nano
;name stranger-paper-02
;author bred by brood
;strategy Bred from shot-and-paper, and edited since.
;strategy Made by: brood run --game nano --init random --without league --design shot-and-paper --battles 900k
;strategy --seed 1110 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
mov.i <-30, $-13
spl.b #4, >-9
mov.i >-28, {-2
mov.i {-2, {1
jmp.b $22, <36
end 0
