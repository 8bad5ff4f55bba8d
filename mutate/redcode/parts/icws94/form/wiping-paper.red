; Where processes are few, each copies a paper line by line, and then wipes a long stretch of the core before it copies again.
;assert MAXPROCESSES <= 16
;weight 2
main~   mov.ab  #last~-main~+1, #0
copy~   mov.i   <main~, <to~
        jmn.b   copy~, main~
to~     spl     @0, !
        add.ab  #!, to~
        mov.ab  #!(4..CORESIZE/20), turns~
wipe~   mov.i   last~, ![<,>]:> to~
        mov.i   last~, ![<,>,{,}] !
turns~  djn.b   wipe~, #1
        jmp     main~
last~   dat.f   ![<IMP,>IMP,<1,>-1,<2*IMP]:<IMP, ![<2*IMP,>2*IMP,<1,>1,<IMP]:<2*IMP
