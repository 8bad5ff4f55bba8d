; Copies the paper backwards to one more place, and goes there.
;minor
        mov.i   {silk~0, <1
        ![jmp,djn.f,jmz.a] @0, ![$,<,>,{,}] !
