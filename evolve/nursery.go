package evolve

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"brood/engine"
	"brood/mutate"
)

// Shares of the children, per cent.
const (
	eldersShare = 20 // are bred among the elders
	polishShare = 10 // move only the constants of a leader
	youngShare  = 25 // come from the newest islanders, whatever their score
)

// A nursery proposes the children of one generation.
type nursery struct {
	settings   Settings
	genetics   mutate.Genetics
	generation int
	island     int
	rugged     bool
	// elders and islanders have the fittest first. youngest is the islanders by age.
	elders, islanders, youngest []*Member
	operators, polishers        []mutate.Operator
}

func (b *Breeder) newNursery(last *Generation, island Island) *nursery {
	n := &nursery{settings: b.settings, genetics: b.problem.Genetics, generation: last.Stats.Generation + 1, island: island.Number, rugged: b.terrain.Rugged}
	n.elders, n.islanders = island.split(last.Population)
	n.youngest = slices.SortedFunc(slices.Values(n.islanders), func(a, b *Member) int { return cmp.Compare(b.ID, a.ID) })
	n.operators = b.settings.Operators(n.genetics, last)
	n.polishers = slices.DeleteFunc(slices.Clone(n.operators), func(op mutate.Operator) bool { return !op.Polishes })
	return n
}

// early draws a member, near the front. Each step of bias about halves its place.
func early(rng *rand.Rand, members []*Member, bias int) *Member {
	i := len(members)
	for range bias {
		i = 1 + rng.IntN(i)
	}
	return members[i-1]
}

// propose returns a child, and the parent to race it against, if it has one.
func (n *nursery) propose(rng *rand.Rand) (child, rival *Member) {
	if len(n.islanders) == 0 {
		return n.settler(rng), nil
	}
	group := n.islanders
	ofElders := len(n.elders) > 0 && rng.IntN(100) < eldersShare
	if ofElders {
		group = n.elders
	}
	parent, operators := early(rng, group, 3), n.operators
	switch draw := rng.IntN(100); {
	case draw < polishShare && n.settings.uses(polishing):
		parent, operators = early(rng, group, 5), n.polishers
	case draw >= 100-youngShare && !ofElders:
		parent = early(rng, n.youngest, 2)
	}
	var mate *Member
	var genes engine.Warrior
	if rng.Float64() < n.settings.Crossover {
		mate, operators = early(rng, group, 2), n.operators
		genes = mate.Warrior
	}
	bred := mutate.Breed(rng, operators, parent.Warrior, genes, n.settings.Mutations)
	return n.childOf(parent, mate, bred), parent
}

func (n *nursery) childOf(parent, mate *Member, bred mutate.Child) *Member {
	child := &Member{Entrant: engine.Entrant{Warrior: bred.Warrior}, Generation: n.generation, Island: parent.Island,
		Parents: []uint64{parent.ID}, Operators: bred.Operators, Stock: parent.Stock}
	if bred.Crossed && mate != parent {
		child.Parents = append(child.Parents, mate.ID)
		child.Stock = slices.Compact(slices.Sorted(slices.Values(slices.Concat(parent.Stock, mate.Stock))))
	}
	return child
}

// settler returns a founder of a new island. Every other island, or every fourth on
// rugged terrain, has random warriors. The rest come from the elders.
func (n *nursery) settler(rng *rand.Rand) (m *Member) {
	switch {
	case len(n.elders) == 0 || n.island%4 == 0 || n.island%2 == 0 && !n.rugged:
		m = &Member{Entrant: engine.Entrant{Warrior: n.genetics.Random(rng)}, Generation: n.generation}
	case n.rugged:
		m = n.shaken(rng)
	default:
		elder := early(rng, n.elders, 2)
		m = n.childOf(elder, nil, mutate.Child{Warrior: ruin(rng, n.operators, elder.Warrior), Operators: []string{"ruin"}})
	}
	m.Island = n.island
	return m
}

// shaken returns an elder after several edits, and half of the time a crossover. It
// is the same elder for a whole island, or the strongest would win every time.
func (n *nursery) shaken(rng *rand.Rand) *Member {
	elder := early(rand.New(rand.NewPCG(n.settings.Seed, scramble(uint64(n.island)))), n.elders, 2+n.island%2)
	bred, mate := mutate.Child{Warrior: elder.Warrior}, early(rng, n.elders, 2)
	if n.settings.Crossover > 0 && rng.IntN(2) == 0 {
		bred = mutate.Breed(rng, n.operators, elder.Warrior, mate.Warrior, 1)
	}
	for range shakes {
		bred.Warrior = mutate.Breed(rng, n.operators, bred.Warrior, nil, 1).Warrior
	}
	bred.Operators = []string{"shake"}
	return n.childOf(elder, mate, bred)
}
