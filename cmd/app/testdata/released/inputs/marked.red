;redcode-tiny
loop add #!:44, aim
mov bomb, @aim
aim jmp loop, !(20..780):100
bomb dat 0, 0
