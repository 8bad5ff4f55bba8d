; Runs a stone where it is loaded.
;minor
main~   equ     head~1
;part stone
