; Makes eight processes for a paper.
;minor
main~   spl     1
        spl     1
        spl     1
;part paper
