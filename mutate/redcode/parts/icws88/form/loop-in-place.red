; Runs a loop where it is loaded.
;minor
main~   equ     entry~1
;part loop
