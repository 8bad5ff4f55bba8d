; Lays a carpet of stuns all the while, and moves it to whatever it finds. Once its scan or its carpet has come
; round to itself, it clears the core. A stream of decrements that meets a stun comes to a halt.
; At its usual values it looks at every tenth cell, and those pass by its own lines.
;weight 3
step~   equ     (![10,5,4,1]:10*!)
turns~  equ     (CORESIZE*(!(12..160):45)/1000-1)
head~
gate~   dat.f   0, !
        for     !(0..6):1
        dat.f   0, 0
        rof
lay~    mov.i   stun~, >gate~
entry~  seq.i   !(-12..12):8-step~*turns~, -step~*turns~
        mov.b   entry~, gate~
        add.f   last~, entry~
        jmn.b   lay~, gate~
stun~   spl     #1, #1
        mov.i   kill~, >gate~
        djn.f   -1, >gate~
kill~   dat.f   ![<IMP,>IMP,<1,>-1]:<IMP, last~-gate~+2
last~   dat.f   step~, step~
