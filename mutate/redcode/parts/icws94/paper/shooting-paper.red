; Copies itself forwards and backwards, and then shoots for as long as it lives.
count~  equ     8
head~   spl     @0, ![$,<,>,{,}] !
        mov.i   }-1, >-1
        mov.i   {head~, <1
        spl     @0, ![$,<,>,{,}] !
;part shot
;part shot
;part shot
        ![djn.f,jmp,mov.i]:djn.f !(-3..0):-2, ![<,>,{,}] !
