; Bombs one cell, and compares another with a third that the bomb points to. At the first difference its clear begins there.
step~   equ     !(-CORESIZE/20-20..CORESIZE/20+20)
first~  equ     !(MAXLENGTH..CORESIZE-MAXLENGTH)
head~
scan~   add.f   stride~, gate~
entry~  mov.i   last~, @gate~
gate~   sne.i   first~+!(-24..24):16, *first~
        djn.f   scan~, ![<,{]:< !
        jmp     wipe~1
;part clear
stride~ dat.f   step~, step~
last~   dat.f   ![{,<,#]:{ !(-16..16):8, ![>,<,#]:# 1
