; Its second move copies through the pointer of its first, and its loop goes back to that.
;weight 4
        spl     #!, ![<,>]:< !
        mov.i   ![<,>]:< !, ![{,}]:{ -1
        mov.i   ![{,}]:} -1, ![<,{]:< !
        mov.i   ![<,>] !, ![<,{]:< !
        djn.f   -3, ![<,{]:< !
