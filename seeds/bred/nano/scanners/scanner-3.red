;redcode-nano
;name scanner-3
;author bred by brood
;strategy Bred from scanner.red, which was the designed scanner with a mark to keep its JMZ.
;strategy Made by: brood run --game nano --init scanner.red --init-only --without league --weight papers=3
;strategy --battles 1500k --seed 2133 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
add.ab #-25, @3
jmz.f $-1, $4
spl.ab #-13, }6
mov.i }29, >-2
mov.i *21, {-2
end 0
