; Finds which cell of a quickscan's pair is in use, and bombs a warrior's length on each side of it. Every second
; bomb is aimed through the first, and begins far back, since an entry mostly has its quickscan last and its boot first.
;minor
pick~   sne.i   bomb~+2, @aim~
        add.ab  #gap~0, aim~
throw~  mov.i   bomb~, @aim~
aim~    mov.i   bomb~, }x~0
        add.ab  #!(5..9):7, aim~
        djn.b   throw~, #!(10..24):14
        jmp     after~0
bomb~   dat.f   {MAXLENGTH*(!(-20..-15):-17)/20, >1
