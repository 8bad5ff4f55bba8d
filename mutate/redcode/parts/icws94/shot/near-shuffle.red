; Copies a stretch of the core to where a field of a line beside it leads.
;minor
        mov.i   ![<,>,{,},$] !, ![<,>,{,}] !(-4..3)
