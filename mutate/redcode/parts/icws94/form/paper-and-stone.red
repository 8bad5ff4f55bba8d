; A paper to survive with, and a stone against the scanners that hunt papers. A second split gives the stone more of the time.
;minor
;weight 4
;part paper
count~  equ     count~1
main~
;part launch
        mov.i   <go~, {go~
go~     spl     !, head~3+count~
        for     !(0..1):1
        spl     *go~
        rof
        mov.i   <also~, {also~
also~   jmp     !, head~1+count~
;part stone
