;redcode-nano
;name bred-9
;author bred by brood
;strategy Bred against the designed warriors, and the bred ones before it.
;strategy Made by: brood run --game nano --seed 9 --init random --generations 120 --hill clear --hill double-clear
;strategy --hill gate --hill imp --hill paper --hill pebble --hill scanner --hill stone-imp --hill bred-1 --hill bred-2
;strategy --hill bred-3 --hill bred-4 --hill bred-5 --hill bred-6 --hill bred-7 --hill bred-8 && brood export --raw
;strategy Those opponents are all in the hill of commit bbadd5b.
spl.b #30, <-39
mov.i $36, {-2
mov.i >-19, {35
mov.i {34, {-26
djn.x $-3, {-27
end 0
