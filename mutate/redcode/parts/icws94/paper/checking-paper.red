; Counts its lines back from their end, so that only six processes in step make a copy that works. A rival's, which come in
; midway, leave the pointer on a cell in use, and die. So a rival paper that overruns it gains nothing.
; An indirect check spares more of its own copies, where the core is no longer empty.
;weight 2
count~  equ     6
head~   spl     !, <check~
        mov.i   >check~, }head~
        mov.i   bomb~, ![<,>,{,}] !
check~  jmz.f   head~, ![$,@,*]:@ head~+count~
bomb~   dat.f   ![<IMP,>IMP,<1,>-1,<2*IMP]:<IMP, ![<2*IMP,>2*IMP,<1,>1,<IMP]:<2*IMP
        dat.f   0, 0
