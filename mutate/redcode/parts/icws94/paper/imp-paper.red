; Its last copy goes one imp's step away, so that its processes run on into rings of imps.
step~   equ     ![IMP,IMP2]:IMP
count~  equ     8
head~   spl     @0, ![$,<,>,{,}] !
        mov.i   }-1, >-1
        spl     @0, ![$,<,>,{,}] !
        mov.i   }-1, >-1
;part shot
        spl     @0, ![$,<,>,{,}] step~
        mov.i   }-1, >-1
        mov.i   #!, step~
