package evolve

import (
	"cmp"
	"slices"

	"brood/engine"
	"brood/evolve/tournament"
	"brood/mutate"
)

// A Member is a warrior that was kept. It never changes: once it is measured again, the next
// generation has another Member with the same ID.
type Member struct {
	// Entrant has a name, an author and a text only if it is a founder that came with them.
	engine.Entrant
	// Genome is what [mutate.Split] gives beside the warrior.
	Genome string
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

	// Tally is its battles against the hill, and Score their weighted mean. They are of the
	// hill's own matches, unless Estimated is set: then they are of its training so far.
	Tally     engine.Tally
	Score     float64
	Estimated bool
	// Fitness is what selection goes by. Margin is half its 95% interval, and 0 if it is exact.
	Fitness, Margin float64
	// Shortfall is the points by which it is below the run's floors.
	Shortfall float64
	// Niche is its level in each of its generation's Traits.
	Niche []int

	// The rest is the search's own, and exported only so that a run can be stored.

	// Training has its tally against each opponent: the hill, then the league.
	Training []engine.Tally
	// Line is the number of the line in which it was bred.
	Line int

	// parents stands for Parents until it has an id.
	parents []*Member
}

// genes returns the warrior as operators take it.
func (m *Member) genes() engine.Warrior { return mutate.Join(m.Warrior, m.Genome) }

// merit is what members are ranked by: a little below their fitness, so that a lucky
// newcomer does not displace one that has been measured longer. hope is as far above.
func (m *Member) merit() float64 { return m.Fitness - m.Margin/3 - m.penalty() }
func (m *Member) hope() float64  { return m.Fitness + m.Margin/3 - m.penalty() }

// penalty puts a member that is below a floor under all that are not, and the further the lower.
func (m *Member) penalty() float64 {
	const apart, perPoint = 1e6, 10
	if m.Shortfall == 0 {
		return 0
	}
	return apart + float64(perPoint*m.Shortfall)
}

func (m *Member) variance() float64 { return float64(m.Margin*m.Margin) / (z95 * z95) }

// A Generation is the whole state of a run. It never changes.
type Generation struct {
	Stats Stats
	// Population is the living members: the champion, then the fittest first.
	Population []*Member
	// Traits are what the members' niches are levels of.
	Traits []mutate.Trait
	// Tournament picks the champion, and Contestants has the member in each of its rows. Both are
	// empty where fitness is exact and the hill alone is the aim, since the fittest member then is the champion.
	Tournament  tournament.Table
	Contestants []*Member
	// League is, under Coevolve, the contestants that have joined the opponents. LeagueWeights
	// says how many times each counts.
	League        []*Member
	LeagueWeights []float64
	// Operators has a row for each operator.
	Operators []OperatorStats
	// LastID is the highest id given so far.
	LastID uint64
	// LastGain is the latest generation in which a new champion proved better than the last, or 0.
	LastGain int
	// Measured has the choices that a tuning has measured in it.
	Measured []Measurement
	// Finished is set if the search has tried all that there is.
	Finished bool

	// The rest is the search's own, and exported only so that a run can be stored.

	// Born has the members that were given their ids in it. Some are only the ancestors of others.
	Born []*Member
	// Waiting has the members that pending jobs need, beside the population and the league.
	Waiting []*Member
	// Schedule is the zero value if another search bred it. This one then begins from its population.
	Schedule Schedule
	Tuning   TuningState
	// NextContest is the run's battles at which the champion may next be challenged.
	NextContest int64
	Holdout     HoldoutPlay
}

// Champion returns the member that the search holds to be the strongest.
func (g *Generation) Champion() *Member { return g.Population[0] }

func warriors(members []*Member) []engine.Warrior {
	all := make([]engine.Warrior, len(members))
	for i, m := range members {
		all[i] = m.Warrior
	}
	return all
}

// copies returns members that may be changed.
func copies(members []*Member) []*Member {
	all := make([]*Member, len(members))
	for i, m := range members {
		all[i] = new(*m)
	}
	return all
}

func withID(members []*Member, id uint64) *Member {
	if i := slices.IndexFunc(members, func(m *Member) bool { return m.ID == id }); i >= 0 {
		return members[i]
	}
	return nil
}

// ranked orders members by merit, then the shorter first, then as they came.
func ranked(members []*Member) []*Member {
	return slices.SortedStableFunc(slices.Values(members), func(a, b *Member) int {
		return cmp.Or(cmp.Compare(b.merit(), a.merit()), a.Warrior.Size()-b.Warrior.Size())
	})
}

// byHope sorts members by how good they may be, the best first.
func byHope(members []*Member) []*Member {
	return slices.SortedStableFunc(slices.Values(members), func(a, b *Member) int { return cmp.Compare(b.hope(), a.hope()) })
}

func championFirst(members []*Member, champion *Member) []*Member {
	others := slices.DeleteFunc(ranked(members), func(m *Member) bool { return m == champion })
	return slices.Insert(others, 0, champion)
}

// forget returns members as if they had never fought, for a hill that they have not met.
func forget(members []*Member) []*Member {
	members = copies(members)
	for _, m := range members {
		m.Tally, m.Training, m.Shortfall = engine.Tally{}, nil, 0
	}
	return members
}
