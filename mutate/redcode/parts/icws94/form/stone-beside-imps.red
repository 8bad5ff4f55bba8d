; Starts a stone and imps where they are loaded.
;minor
;part stone
        for     !(0..MAXLENGTH/4)
        dat.f   0, 0
        rof
main~   spl     head~1
;part imps
