;name clear
;author designed for brood
;strategy Sweeps backwards with DAT, one cell in each loop.
aim:    dat #-1
start:  mov #0 @aim
        sub #1 aim
        cmp #8 aim
        mov #-1 aim
        jmp start
