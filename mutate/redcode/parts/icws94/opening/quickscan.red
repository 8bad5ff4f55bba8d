; Compares fifteen pairs of cells, a pair each cycle, each at another seventeenth of the core. The jump that
; follows a difference nudges a factor of a product, so that one or two multiplications tell which pair it was.
;minor
;weight 5
;assert CORESIZE >= 34*MAXLENGTH
x~      equ     (CORESIZE/17)
gap~    equ     !(MAXLENGTH*5/4..MAXLENGTH*2)
        dat.f   0, 3
factor~ dat.f   0, -2
        dat.f   0, -6
begin~  seq.i   aim~1+x~, aim~1+x~+gap~
        jmp     pick~1
        seq.i   aim~1-2*x~, aim~1+gap~-2*x~
        jmp     once~
        seq.i   aim~1-3*x~, aim~1+gap~-3*x~
        jmp     once~, <factor~
        seq.i   aim~1-x~, aim~1-x~+gap~
        jmp     once~, >factor~
        seq.i   aim~1+3*x~, aim~1+3*x~+gap~
        jmp     once~, {once~
        seq.i   aim~1-6*x~, aim~1+gap~-6*x~
        jmp     once~, }once~
        seq.i   aim~1+2*x~, aim~1+2*x~+gap~
        djn.b   once~, {once~
        seq.i   aim~1+12*x~, aim~1+12*x~+gap~
        jmp     twice~, <factor~
        seq.i   aim~1+4*x~, aim~1+4*x~+gap~
        jmp     twice~, >factor~
        seq.i   aim~1-12*x~, aim~1+gap~-12*x~
        jmp     twice~, {once~
        seq.i   aim~1+24*x~, aim~1+24*x~+gap~
        jmp     twice~, }once~
        seq.i   aim~1-8*x~, aim~1+gap~-8*x~
        djn.b   twice~, {once~
        seq.i   aim~1+10*x~, aim~1+10*x~+gap~
        jmp     twice~, {twice~
        seq.i   aim~1+6*x~, aim~1+6*x~+gap~
        jmp     twice~, }twice~
        sne.i   aim~1+8*x~, aim~1+8*x~+gap~
after~  jmp     main~0
twice~  mul.ab  #-4, aim~1
once~   mul.b   factor~, aim~1
;part attack
