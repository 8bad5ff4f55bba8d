; Makes five, six or eight processes that run in step, one for each line to copy. Each split also spoils a far cell.
;minor
        spl     1+(count~0<7), <CORESIZE*2/7
        spl     1+(count~0<6), {CORESIZE*4/7
        spl     1, }CORESIZE*6/7
