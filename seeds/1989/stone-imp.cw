;name stone-imp
;author designed for brood
;strategy Sends off an imp, and then bombs.
start:  mov imp 4001
        spl 4000
loop:   add #2364 drop
drop:   mov #0 2
        jmp loop
imp:    mov 0 1
