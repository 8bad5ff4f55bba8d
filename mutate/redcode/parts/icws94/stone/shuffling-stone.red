; Needs no bomb: it copies cells of the core, most of them empty, and spoils one more each time.
step~   equ     !
other~  equ     ![-step~,step~,2*step~,3*step~]:-step~
turns~  equ     !(CORESIZE/10..CORESIZE/2)
head~   spl     #step~, ![#,<,>]:< other~
throw~  mov.i   ![<,>,{,}]:< !(-3..3):0-step~*turns~, !(-4..4):1-(other~)*turns~
        add.f   head~, throw~
last~   djn.f   throw~, ![<,{]:< !
