;redcode-94
;name switcher
;author designed for brood
;strategy Remembers in P-space whether it is a stone or a replicator, and changes over after each
;strategy loss.
        ldp.ab  #0, result
        ldp.ab  #1, choice
result  sne.ab  #0, #0
        add.ab  #CORESIZE/2, choice
        stp.b   choice, #1
choice  jmz.b   stone, #0
        spl     2
        spl     1
        spl     1
first   spl     @0, 1951
        mov.i   }first, >first
second  spl     @0, 3167
        mov.i   }second, >second
        mov.i   bomb, >1200
        dat     <2667, <5334
        for     40
        dat     0, 0
        rof
stone   add.ab  #3364, bomb
        mov.i   bomb, @bomb
        jmp     stone
bomb    dat     #0, #0
