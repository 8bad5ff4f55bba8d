package evolve

import "brood/engine"

// A Member is a warrior that was kept. It never changes.
type Member struct {
	// Entrant has a name and an author only if it is a founder that came with them.
	engine.Entrant
	// ID counts from 1, in order of birth.
	ID uint64
	// Generation is the one in which it was born.
	Generation int
	// Parents are the warrior that was edited and, after a crossover, its mate.
	Parents []uint64
	// Operators are the edits, in order.
	Operators []string
	// Stock has the ids of the named founders among its ancestors, in order.
	Stock []uint64
	// Tally is its whole matches against the hill.
	Tally engine.Tally
}

// A Generation is the whole state of a run. It never changes.
type Generation struct {
	Stats Stats
	// Population is the living members, the fittest first.
	Population []*Member
	// LastID is the highest id given so far.
	LastID uint64
}
