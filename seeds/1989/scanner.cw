;name scanner
;author designed for brood
;strategy Looks at every eighth cell for a B field that is not 0, and drops a DAT there.
start:  add #1928 aim
        jmz start @aim
        mov #0 @aim
        jmp start
aim:    dat #2
