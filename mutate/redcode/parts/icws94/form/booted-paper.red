; Its processes copy a paper to two places, and start both.
;minor
;weight 2
;part paper
count~  equ     count~1
main~
;part launch
        mov.i   <go~, {go~
go~     spl     !, head~1+count~
        mov.i   <also~, {also~
also~   jmp     !, head~1+count~
