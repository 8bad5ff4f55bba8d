; One shot, and then a paper that shoots as it goes.
        mov.i   ![$,#,<,>,{,}] !, ![$,<,>,{,}] !
        spl     #!(0..8):4, ![<,>,{,}] !
        mov.i   ![$,#,<,>,{,}] !, ![<,>,{,}] !
        mov.i   ![{,}]:{ -2, ![{,<,},>]:{ 1
        ![djn.f,jmp,jmz.a,spl] ![$,@]:$ !, ![$,<,>,{,},#] !
