; Where processes are few, each copies a paper line by line. With each line it throws bombs that break rings of imps.
;assert MAXPROCESSES <= 16
;weight 2
main~   mov.ab  #last~-main~+1, #0
copy~   mov.i   <main~, <to~
        mov.i   last~, ![<,>,{,}] !
        for     !(0..1)
        mov.i   last~, ![<,>,{,}] !
        rof
        jmn.b   copy~, main~
to~     spl     @0, !
        add.ab  #!, to~
        ![jmp,djn.f] main~, ![<,{] !
last~   dat.f   ![<IMP,>IMP,<1,>-1,<2*IMP]:<IMP, ![<2*IMP,>2*IMP,<1,>1,<IMP]:<2*IMP
