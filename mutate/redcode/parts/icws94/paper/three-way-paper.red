; Splits to a copy before making it, twice, and then copies itself backwards to a third place.
count~  equ     8
head~   spl     @0, ![$,<,>,{,}] !
        mov.i   }-1, >-1
silk~   spl     @0, ![$,<,>,{,}] !
        mov.i   }-1, >-1
;part shot
;part shot
;part back
