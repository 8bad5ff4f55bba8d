; Copies a loop away and starts it, and then runs a paper.
;minor
away~   equ     !(MAXLENGTH..CORESIZE-MAXLENGTH)
;part loop
main~   i~ for  last~1-head~1+1
        mov     last~1+1-i~, last~1+1-i~+away~
        rof
        spl     entry~1+away~
        spl     1
        spl     1
        spl     1
;part paper
