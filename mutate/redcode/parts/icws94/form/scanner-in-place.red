; Runs a scanner where it is loaded.
;minor
;weight 5
main~   equ     entry~1
;part scanner
