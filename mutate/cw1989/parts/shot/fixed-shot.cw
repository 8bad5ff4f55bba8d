; Bombs one cell.
;minor
        mov #!(0..1):0 !
