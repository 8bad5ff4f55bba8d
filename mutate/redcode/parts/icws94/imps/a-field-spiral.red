; Grows a spiral of imps that keep their step in the A field, where gates that change B fields leave it alone.
;weight 3
step~   equ     ![IMP,IMP2]:IMP
head~   spl     #step~+1, >lay~
lay~    mov.i   last~, last~
        add.![f,a]:a head~, launch~
launch~ ![jmp,djn.f]:djn.f last~-step~-1, ![<,{]:< !
        for     !(0..4):0
        dat.f   0, 0
        rof
last~   mov.i   #step~, *0
