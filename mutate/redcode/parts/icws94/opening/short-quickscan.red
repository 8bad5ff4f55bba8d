; Compares seven pairs of cells, a pair each cycle, each at another eighth of the core. The jump that
; follows a difference nudges a factor, so that one multiplication tells which pair it was.
;minor
;assert CORESIZE >= 24*MAXLENGTH
x~      equ     (CORESIZE/8)
gap~    equ     !(MAXLENGTH*5/4..MAXLENGTH*2)
        dat.f   0, 6
factor~ dat.f   0, 3
        dat.f   0, 7
begin~  seq.i   aim~1+x~, aim~1+x~+gap~
        jmp     pick~1
        seq.i   aim~1+2*x~, aim~1+2*x~+gap~
        jmp     once~, <factor~
        seq.i   aim~1+4*x~, aim~1+4*x~+gap~
        jmp     once~, >factor~
        seq.i   aim~1+5*x~, aim~1+5*x~+gap~
        djn.b   once~, {once~
        seq.i   aim~1+6*x~, aim~1+6*x~+gap~
        jmp     once~, {once~
        seq.i   aim~1+7*x~, aim~1+7*x~+gap~
        jmp     once~, }once~
        sne.i   aim~1+3*x~, aim~1+3*x~+gap~
after~  jmp     main~0
once~   mul.b   factor~, aim~1
;part attack
