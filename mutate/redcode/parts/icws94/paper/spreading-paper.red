; Copies itself three times, each copy shorter than the last, and ends in two shots.
;weight 2
count~  equ     8
head~   spl     @0, ![$,<,>,{,}] !
        mov.i   }-1, >-1
        spl     @0, ![$,<,>,{,}] !
        mov.i   }-1, >-1
        spl     @0, ![$,<,>,{,}] !
        mov.i   }-1, >-1
;part shot
;part shot
