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

	// Niche is its level in each of [Traits].
	Niche []int

	// Island and Marks are the search's own, and exported only so that a run can be stored.
	// They are where its line was bred, and its points in each leg of a race, by opponent:
	// the hill, then the hall.
	Island int
	Marks  []int
}

// points is what selection goes by.
func (m *Member) points() int { return total(m.Marks) }

func total(points []int) (sum int) {
	for _, p := range points {
		sum += p
	}
	return sum
}

// A Generation is the whole state of a run. It never changes.
type Generation struct {
	Stats Stats
	// Population is the living members, the fittest first.
	Population []*Member
	// Island is the search's own, and exported only so that a run can be stored.
	Island Island
	// Hall is the hall of fame, under Coevolve. Its members have no Marks.
	Hall []*Member
	// Operators has a row for each operator that has been tried.
	Operators []OperatorStats
	// LastID is the highest id given so far.
	LastID uint64
}

// Fitness is what selection goes by, on the scale of a score. Without a hall it
// is m's score. With one it counts the hall too, where a draw earns nothing.
func (g *Generation) Fitness(m *Member) float64 {
	opponents := len(m.Marks) / legs
	battles := m.Tally.Battles() / (opponents - len(g.Hall)) * opponents
	return float64(100*m.points()) / float64(battles)
}
