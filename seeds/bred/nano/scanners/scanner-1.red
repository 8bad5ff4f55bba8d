;redcode-nano
;name scanner-1
;author bred by brood
;strategy Bred from scanner.red, which was the designed scanner with a mark to keep its JMZ.
;strategy Made by: brood run --game nano --init scanner.red --init-only --without league --battles 2M --seed 2101 &&
;strategy brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
add.ab #4, $1
jmz.f $-1, $4
mov.i #31, >-1
jmp.b $-2, @32
jmp.b $-1, @32
end 0
