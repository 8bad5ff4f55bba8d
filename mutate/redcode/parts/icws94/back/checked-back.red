; Copies the paper backwards to one more place, and goes there unless its pointers have been spoilt.
;minor
        mov.i   {silk~0, {1
        jmz.a   !, silk~0
