package main

import (
	"math/rand/v2"

	"brood/engine"
	"brood/mutate"
)

type genetics struct{ mutate.Defaults }

func (genetics) Random(rng *rand.Rand) engine.Warrior {
	var a army
	for range soldiers {
		a[rng.IntN(fields)]++
	}
	return a
}

func (genetics) Operators() []mutate.Operator {
	return []mutate.Operator{{Name: "march", Weight: 1, Apply: march}}
}

// march moves some soldiers from one field to another.
func march(rng *rand.Rand, w, _ engine.Warrior) (engine.Warrior, bool) {
	a := w.(army) // An array, so this is a copy.
	from, to := rng.IntN(fields), rng.IntN(fields)
	moved := rng.IntN(a[from] + 1)
	a[from] -= moved
	a[to] += moved
	return a, a != w
}
