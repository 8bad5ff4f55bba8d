; Each copy ends as a small clear.
count~  equ     8
head~   spl     @0, ![$,<,>,{,}] !
        mov.i   }-1, >-1
        spl     @0, ![$,<,>,{,}] !
        mov.i   }-1, >-1
aim~    spl     #!, ![#,<,>,{,}] !
        mov.i   bomb~, ![},>,{,<]:} aim~
        ![djn.f,mov.i,jmp]:djn.f !(-2..1):-1, ![<,>,{,}] ![aim~,bomb~+40,bomb~-90]
bomb~   dat.f   ![<IMP,>IMP,<1,>-1,<2*IMP]:<IMP, ![<2*IMP,>2*IMP,<1,>1,<IMP]:<2*IMP
