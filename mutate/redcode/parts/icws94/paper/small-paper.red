; Five lines are soon copied, and seldom hit.
count~  equ     5
head~
silk~   spl     @0, ![$,<,>,{,}] !
        mov.i   }-1, >-1
;part shot
;part back
