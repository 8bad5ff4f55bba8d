;redcode-tiny
;name brood-102-118
;author bred by brood
;strategy Score 199.25 against a hill of 142: 16496 wins, 7098 draws,
;strategy   4806 losses.
;strategy Bred by a brood run with seed 102: generation 44, id 118.
;strategy Rules: --game tiny --core 800 --cycles 8000 --processes 800
;strategy   --length 20 --distance 20 --placements 200.
;strategy Parts: booted-paper, small-bombing-paper, back-by-a, launch;
;strategy   edited since.
;assert CORESIZE == 800

IMP      equ     267
count    equ     6
away     equ     111
aim      equ     -284
away2    equ     33
spoil    equ     -179
spoil2   equ     228
spoil3   equ     -112
spoil4   equ     -209
away3    equ     332
away4    equ     184
away5    equ     111
away6    equ     263
stream   equ     -319
away7    equ     33
spoil5   equ     -283
away8    equ     3
spoil6   equ     -63
from     equ     96
aim2     equ     -59

; small-bombing-paper: Copies itself forwards and backwards, and lays a
; row of bombs between.
head
silk     spl     @0, <away
         mov.i   }head, >head
         mov.i   bomb, }aim
; back-by-a: Copies the paper backwards to one more place, and spoils a
; cell as it goes there.
         mov.i   {silk, {ptr
ptr      jmp     away2, >spoil
bomb     dat     <IMP, <1

; launch: Makes five, six or eight processes that run in step, one for
; each line to copy. Each split may also spoil a far cell.
main     spl     2, <spoil2
         spl     1, <spoil3
         spl     1, <spoil4

; booted-paper: Its processes copy a paper to two places, and start
; both.
         mov.i   <go, {go
go       spl     away3, head+count
         mov.i   <also, {also
also     jmp     away4, head+count
silk2    spl     @0, {away5
         mov.i   }silk2, >silk2
         djn.b   away6, *stream
         mov.i   {silk2, {ptr2
ptr2     jmp     away7, }spoil5
         spl     away8, <spoil6
         mov.i   from, {aim2
         end     main
