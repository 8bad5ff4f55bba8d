; Aims a second bomb through the first, for two in four cycles. Its splits run the loop backwards, so the sum comes
; between the two. Its pattern begins at its own lines, and so is long in coming back to them.
;weight 4
step~   equ     !?covering
head~   spl     #0, #0
throw~  mov.i   last~, @aim~
        add.ab  #2*step~, aim~
aim~    mov.i   last~, }step~+!(-3..2)
        djn.f   throw~, ![<,{]:< !
        for     !(0..8):0
        dat.f   0, 0
        rof
last~   dat.f   #step~, >1
