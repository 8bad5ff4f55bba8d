;name stone
;author designed for brood
;strategy Drops two DATs in each loop, half the core apart.
start:  add #1192 near
near:   mov #0 5
        add #1192 far
far:    mov #0 4003
        jmp start
