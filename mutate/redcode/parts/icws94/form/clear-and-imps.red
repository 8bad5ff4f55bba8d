; A clear to win with, and imps to draw with.
gate~   dat.f   0, !
        for     !(0..4):2
        dat.f   0, 0
        rof
;part clear
        for     !(0..MAXLENGTH/3)
        dat.f   0, 0
        rof
main~   spl     wipe~1
;part imps
