;redcode
;name stranger-scanner-02
;author bred by brood
;strategy Bred from booted-loop, comparing-scanner.
;strategy Made by: brood run --game 88 --init random --without league --design comparing-scanner --design booted-loop
;strategy --children 48 --placements 10 --battles 60k --seed 1421 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8000
add $12, $1
cmp $-3568, $-3551
slt #30, $-1
djn $-3, <-51
mov #19, $2
mov $4, <-4
djn $-1, #0
add #19, $-6
djn $-8, #72
spl $0, <-20
mov $2, <-14
djn $-1, <2825
dat #-3551, #-3551
mov $-1, $1917
mov $-3, $1915
mov $-5, $1913
mov $-7, $1911
mov $-9, $1909
mov $-11, $1907
mov $-13, $1905
mov $-15, $1903
mov $-17, $1901
mov $-19, $1899
mov $-21, $1897
mov $-23, $1895
mov $-25, $1893
jmp $1892, $0
end 13
