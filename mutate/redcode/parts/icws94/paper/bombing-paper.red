; Carries a bomb that breaks imps.
count~  equ     8
head~   spl     @0, ![$,<,>,{,}] !
        mov.i   }-1, >-1
silk~   spl     @0, ![$,<,>,{,}] !
        mov.i   }-1, >-1
        mov.i   bomb~, ![<,>,{,}] !
;part back
bomb~   dat.f   ![<IMP,>IMP,<1,>-1,<2*IMP]:<IMP, ![<2*IMP,>2*IMP,<1,>1,<IMP]:<2*IMP
