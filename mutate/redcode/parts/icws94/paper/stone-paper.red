; Each copy ends as a small stone.
count~  equ     8
head~   spl     @0, ![$,<,>,{,}] !
        mov.i   }-1, >-1
        spl     @0, ![$,<,>,{,}] !
        mov.i   }-1, >-1
stride~ spl     #!, ![#,<,>,{,}] !
throw~  mov.i   ![#,<,>,{,}] !, ![<,>,{,}] !
        add.f   stride~, throw~
        djn.f   throw~, ![<,>,{,}] !
