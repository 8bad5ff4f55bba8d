; Stuns each thing that it finds, two cells in three cycles, and looks past a gap of one. After some laps it erases instead.
;weight 2
head~
aim~    dat.f   0, !(MAXLENGTH..CORESIZE-MAXLENGTH)
        for     !(2..6):4
        dat.f   0, 0
        rof
wipe~   mov.i   last~, <aim~
        mov.i   >aim~, >aim~
        jmn.f   wipe~, >aim~
scan~   add.ab  #!(4..30):9, aim~
entry~  jmz.f   scan~, ![@,<,>]:< aim~
        slt.b   aim~, #last~-aim~+!(2..6):3
        djn.b   wipe~, ![aim~,last~+9]:aim~
        djn.b   scan~, #!(2..24):12
        jmp     scan~, }wipe~
last~   spl     #!(0..1):1, ![#,{,}]:# !(0..1):1
