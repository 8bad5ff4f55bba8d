; Cells that never run, for a scanner to find.
;minor
        for     !(0..MAXLENGTH/4)
        dat     #0, #0
        rof
i~      for     !(1..MAXLENGTH*6/10)
        dat     #i~, #!(1..9):1
        rof
