; Finds which cell of a quickscan's pair is in use, and bombs a warrior's length on each side of it. Every second
; bomb is aimed through the first.
;minor
pick~   sne.i   bomb~+2, @aim~
        add.ab  #gap~0, aim~
throw~  mov.i   bomb~, @aim~
aim~    mov.i   bomb~, }x~0
        add.ab  #!(-14..14):7, aim~
        djn.b   throw~, #!(2..24):14
        jmp     after~0
bomb~   dat.f   {MAXLENGTH*(!(-20..20):-17)/20, >1
