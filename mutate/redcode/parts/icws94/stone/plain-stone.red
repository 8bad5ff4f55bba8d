; Keeps splitting, so that one hit seldom kills it. Its pattern begins at its own lines, and so is long in coming back to them.
;weight 3
step~   equ     !?covering
head~   spl     #0, #0
        for     !(0..1):1
        spl     #0, #0
        rof
throw~  mov.i   last~, step~+!(-2..3)
        add.ab  #step~, throw~
        djn.f   throw~, ![<,{]:< !
        for     !(0..3):0
        dat.f   0, 0
        rof
last~   dat.f   ![>,<,#,}]:> ![-1,1,IMP]:-1, ![>,<,}]:> ![1,-1,2*IMP]:1
