; What runs first lies first. A rival's quickscan that finds it bombs mostly backwards, where the fighting parts usually are.
;minor
main~   equ     main~3
;part opening
;part gap
;part form
        end     begin~1
