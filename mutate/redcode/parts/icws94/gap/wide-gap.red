; Keeps the parts about as far apart as a warrior's length allows, as most entries on a hill do.
;minor
        for     !(MAXLENGTH/4..MAXLENGTH*6/10)
        dat.f   0, 0
        rof
