; Drops a bomb on every fourth cell.
main:   add #!(-CORESIZE/2..CORESIZE/2, 4) drop
drop:   mov #!(0..1):0 !(2..CORESIZE-2, 4)
        jmp main
