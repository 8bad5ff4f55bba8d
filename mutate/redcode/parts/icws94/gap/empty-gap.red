; Keeps the parts apart, so that one attack seldom hits both.
;minor
        for     !(1..MAXLENGTH*6/10)
        dat.f   0, 0
        rof
