;name imp
;author designed for brood
;strategy Copies itself one cell on, and follows.
start:  mov 0 1
