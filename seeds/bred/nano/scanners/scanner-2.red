;redcode-nano
;name scanner-2
;author bred by brood
;strategy Bred from scanner.red, which was the designed scanner with a mark to keep its JMZ.
;strategy Made by: brood run --game nano --init scanner.red --init-only --without league --weight papers=3
;strategy --battles 1500k --seed 2132 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 80
add.ab $3, $1
jmz.f $-1, $4
spl.ab #40, <-31
mov.i }28, >-2
mov.i @-1, <-4
end 0
