; Wipes with SPL until a stream of decrements has come round and moved its choice of bomb to a DAT.
;weight 3
past~   equ     (last~-gate~0+!(2..12):3)
bombs~  dat.f   1, past~
wipe~   spl     #!:0, past~
        for     !(2..4):2
        mov.i   *bombs~, >gate~0
        rof
last~   djn.![f,a]:f wipe~+1, ![},{]:} wipe~
