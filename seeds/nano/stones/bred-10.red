;redcode-nano
;name bred-10
;author bred by brood
;strategy Bred against the designed warriors, and the bred ones before it.
;strategy Made by: brood run --game nano --seed 10 --init random --generations 120 --hill clear --hill double-clear
;strategy --hill gate --hill imp --hill paper --hill pebble --hill scanner --hill stone-imp --hill bred-1 --hill bred-2
;strategy --hill bred-3 --hill bred-4 --hill bred-5 --hill bred-6 --hill bred-7 --hill bred-8 --hill bred-9 && brood
;strategy export --raw
;strategy Those opponents are all in the hill of commit bbadd5b.
spl.b #32, >-30
mov.i @-7, {-14
mov.i {-22, {-32
mov.i {-33, {-4
djn.f $-2, >-34
end 0
