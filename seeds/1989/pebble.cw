;name pebble
;author designed for brood
;strategy Drops a DAT on every fourth cell, with a long stride.
start:  add #2364 drop
drop:   mov #0 2
        jmp start
