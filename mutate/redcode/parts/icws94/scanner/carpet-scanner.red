; Lays a carpet of stuns all the while, and moves it to whatever it finds. Once its scan has come
; round to itself, it clears the core. A stream of decrements that meets a stun comes to a halt.
;weight 3
step~   equ     !
turns~  equ     !(CORESIZE/80..CORESIZE/6)
head~
gate~   dat.f   0, !
        for     !(0..6):1
        dat.f   0, 0
        rof
lay~    mov.i   stun~, >gate~
entry~  seq.i   !(-12..12):5-step~*turns~, -step~*turns~
        mov.b   entry~, gate~
        add.f   last~, entry~
        jmn.b   lay~, entry~
stun~   spl     #1, #1
        mov.i   kill~, >gate~
        djn.f   -1, >gate~
kill~   dat.f   ![<,>,#]:< ![IMP,1,-1]:IMP, last~-gate~+!(2..12):2
last~   dat.f   step~, step~
