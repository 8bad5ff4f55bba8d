package mutate

import "brood/engine"

// A carrier is a warrior with its genome.
type carrier struct {
	engine.Warrior
	genome string
}

// Join gives a warrior a genome: text that says how it was made, beyond what its code shows.
// Only the genetics that wrote a genome reads it. Operators and Simpler take and return
// joined warriors, and a run stores the genome. Everything else takes what [Split] gives.
func Join(w engine.Warrior, genome string) engine.Warrior {
	if w, _ = Split(w); genome == "" {
		return w
	}
	return carrier{w, genome}
}

// Split returns the game's own warrior, and its genome or "".
func Split(w engine.Warrior) (engine.Warrior, string) {
	if c, ok := w.(carrier); ok {
		return c.Warrior, c.genome
	}
	return w, ""
}

// Plain returns the game's own warrior, without any genome.
func Plain(w engine.Warrior) engine.Warrior {
	w, _ = Split(w)
	return w
}
