; Lays a row of bombs after each copy, which goes on only while they are intact. Only six processes in step make
; a copy that works, so a rival paper that overruns it gains nothing.
count~  equ     6
head~   spl     !, <check~
        mov.i   >check~, }head~
        mov.i   bomb~, }head~
check~  seq.i   bomb~, head~+count~
bomb~   dat.f   ![<IMP,>IMP,<1,>-1,<2*IMP]:<IMP, ![<2*IMP,>2*IMP,<1,>1,<IMP]:<2*IMP
        djn.f   head~, ![<,>,{,}] !
