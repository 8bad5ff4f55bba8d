; Copies the paper backwards to one more place, and spoils a cell as it goes there.
;minor
        mov.i   {silk~0, {1
        ![jmp,djn.f] !, ![<,>,{,}] !
