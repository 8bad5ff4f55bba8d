; Copies one paper away, and another to a second place, and starts both.
;minor
;assert count~1 >= count~3
;part paper
count~  equ     count~1
main~
;part launch
        mov.i   <go~, {go~
go~     spl     !, head~1+count~
        mov.i   <also~, {also~
also~   jmp     !, head~3+count~
;part paper
