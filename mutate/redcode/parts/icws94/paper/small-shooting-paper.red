; Copies itself forwards and backwards, with two shots between.
count~  equ     6
head~
silk~   spl     @0, ![$,<,>,{,}] !
        mov.i   }-1, >-1
;part shot
;part shot
;part back
