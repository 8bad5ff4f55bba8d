;name paper
;author designed for brood
;strategy A replicator: it copies its lines in a loop, splits to the copy, and begins
;strategy the next.
count:  dat #0
start:  mov #9 count
copy:   mov @count @aim
        sub #1 aim
        djn copy count
        add #1 aim
        spl @aim
        add #1291 aim
        jmp start
aim:    dat #1291
