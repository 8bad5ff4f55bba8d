; Copies itself forwards and backwards, and lays a row of bombs between.
count~  equ     6
head~
silk~   spl     @0, ![$,<,>,{,}] !
        mov.i   }-1, >-1
        mov.i   bomb~, ![<,>,{,}] !
;part back
bomb~   dat.f   ![<IMP,>IMP,<1,>-1,<2*IMP]:<IMP, ![<2*IMP,>2*IMP,<1,>1,<IMP]:<2*IMP
