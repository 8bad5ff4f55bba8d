; Copies a stone and a paper away before it starts either. The stone has the first few thousand cycles, in which
; to hit a scanner; each further split gives it more. Then the paper outgrows it. The bomb is copied by itself.
;minor
;weight 4
count~  equ     count~2
away~   equ     !(MAXLENGTH..CORESIZE-MAXLENGTH)
main~   mov.i   last~3, go~+away~-count~+last~3-head~3
;part launch
        mov.i   <also~, {also~
        mov.i   <go~, {go~
go~     spl     away~, head~3+count~
        for     !(0..3):2
        spl     *go~
        rof
also~   jmp     !, head~2+count~
;part paper
;part stone
