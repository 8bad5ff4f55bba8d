; Keeps splitting, and throws a bomb at every step.
step~   equ     !
head~
entry~  spl     0, <!
throw~  mov     last~, !(-2..3):1-step~*!(CORESIZE/10..CORESIZE/2)
        add     #step~, throw~
        djn     throw~, <!
last~   dat     <![IMP,1,-1]:1, <![2*IMP,1,-1]:1
