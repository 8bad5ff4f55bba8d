; Bombs one cell, and compares another with a third that the bomb points to. At the first difference its clear
; stuns for one lap, overwrites the line that chose the stun, and then kills.
step~   equ     !(-CORESIZE/20-20..CORESIZE/20+20)
first~  equ     !(MAXLENGTH..CORESIZE-MAXLENGTH)
past~   equ     (last~-gate~+!(2..12):3)
head~
scan~   add.f   stride~, gate~
entry~  mov.i   last~, @gate~
gate~   sne.i   first~+!(-24..24):16, *first~
        djn.f   scan~, ![<,{]:< !
stride~ spl     #step~, ![#,<]:# step~
wipe~   i~ for  !(1..3):2
        mov.i   *entry~, >gate~
        rof
        djn.f   wipe~, ![<,{,>,}]:< !
kill~   dat.f   kill~-entry~, past~
last~   spl     #kill~-entry~, past~
