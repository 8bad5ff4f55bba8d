; Copies the stone away, and leaves the original as a decoy.
;minor
;part stone
main~   i~ for  last~1-head~1+1
        mov.i   <go~, {go~
        rof
go~     jmp     !(MAXLENGTH..CORESIZE-MAXLENGTH), last~1+1
