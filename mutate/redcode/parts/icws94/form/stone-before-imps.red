; Six processes copy a stone and a launcher of imps away. All but the last go to the stone, and that one to the launcher,
; since a few imps are enough to draw with. The bomb is copied by itself.
;minor
;weight 3
count~  equ     6
away~   equ     !(MAXLENGTH..CORESIZE-MAXLENGTH)
main~   mov.i   last~3, go~+away~-count~+last~3-head~3
;part launch
        mov.i   <also~, {also~
        mov.i   <go~, {go~
        djn.b   *go~, #count~
also~   jmp     !, head~2+count~
go~     dat.f   away~, head~3+count~
;part imps
;part stone
;assert last~2-head~2 < count~
