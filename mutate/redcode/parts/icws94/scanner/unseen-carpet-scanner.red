; Tests single cells, and lays a carpet of stuns on what it finds. They look empty to its own test. Then it clears the core.
step~   equ     !
head~
gate~   dat.f   0, !
        for     !(0..6):1
        dat.f   0, 0
        rof
move~   mov.b   look~, gate~
entry~  add.ab  #step~, look~
        mov.i   stun~, >gate~
look~   jmz.f   entry~, -step~*!(CORESIZE/40..CORESIZE/3)
        jmn.b   move~, look~
stun~   spl     #0, #0
        mov.i   last~, >gate~
        djn.f   -1, >gate~
last~   dat.f   ![<,>,#]:< ![IMP,1,-1]:IMP, last~-gate~+!(2..12):3
