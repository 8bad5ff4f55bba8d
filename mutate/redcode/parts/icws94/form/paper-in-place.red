; Processes in step run each line of a paper once each, and so copy as many lines as they are.
;minor
count~  equ     count~2
main~
;part launch
;part paper
