; Makes five, six or eight processes that run in step, one for each line to copy. Each split may also spoil a far cell.
;minor
        spl     1+(count~0<7), ![$,<,>,{,}]:< !
        spl     1+(count~0<6), ![$,<,>,{,}]:< !
        spl     1, ![$,<,>,{,}]:< !
