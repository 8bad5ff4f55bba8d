; A paper to survive with, and a stone against the scanners that hunt papers.
;minor
;weight 2
;part paper
count~  equ     count~1
main~
;part launch
        mov.i   <go~, {go~
go~     spl     !, head~3+count~
        mov.i   <also~, {also~
also~   jmp     !, head~1+count~
;part stone
