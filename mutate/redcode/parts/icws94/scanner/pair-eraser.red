; Looks through two pointers, far apart, and stuns what either finds. After some laps it erases instead.
first~  equ     !(MAXLENGTH..CORESIZE/2)
step~   equ     !(4..30):12
head~
aim~    dat.f   first~+!(CORESIZE/8..CORESIZE/2), first~
        for     !(2..6):4
        dat.f   0, 0
        rof
wipe~   mov.i   stun~, <aim~
        mov.i   >aim~, >aim~
        jmn.f   wipe~, >aim~
scan~   add.f   last~, aim~
entry~  equ     (scan~+1)
        for     !(0..1):1
        sne.i   *aim~, @aim~
        add.f   last~, aim~
        rof
        sne.i   *aim~, @aim~
        jmp     scan~
        jmn.f   2, @aim~
        mov.x   aim~, aim~
        slt.b   aim~, #last~-aim~+!(2..6):3
        djn.b   wipe~, aim~
        djn.b   scan~, #!(2..30):14
        jmp     scan~, }wipe~
stun~   spl     #!(0..1):1, ![#,{,}]:# !(0..1):1
        dat.f   0, 0
last~   dat.f   step~, step~
