; Bombs where a pointer leads.
;minor
        mov #!(0..1):0 @aim
