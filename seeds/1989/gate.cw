;name gate
;author designed for brood
;strategy Waits, and kills imps that walk up to it.
start:  mov #0 -3
        mov #0 -3
        jmp start
