package evolve

import (
	"math/rand/v2"
	"slices"

	"brood/engine"
	"brood/mutate"
)

// A population soon becomes variations on one idea, and then stops improving.
// So most children are bred on an island, which is given up when it stalls. Its
// members then join the elders, the best of all earlier islands, and a new island
// begins with weak founders that have only each other to beat.
//
// On rugged terrain an island is a short climb by a few members, and most begin
// near an elder: an iterated local search.

// An Island is the part of a population that is being bred afresh.
type Island struct {
	// Number counts from 0. Members with a lower one are elders.
	Number int `json:"number"`
	// Peak is its best points at its last real gain, and Stalled the children since.
	Peak    int `json:"peak"`
	Stalled int `json:"stalled"`
}

const (
	// patienceGenerations is the fewest without a real gain that end an island.
	patienceGenerations = 6
	// ruggedRoom is the most islanders on rugged terrain.
	ruggedRoom = 4
	// shakes is the number of edits that take an elder off its peak.
	shakes = 4
)

// split returns the elders and the islanders among members, each in order.
func (i Island) split(members []*Member) (elders, islanders []*Member) {
	for _, m := range members {
		if m.Island < i.Number {
			elders = append(elders, m)
		} else {
			islanders = append(islanders, m)
		}
	}
	return elders, islanders
}

// room returns the most elders and islanders that are kept.
func (b *Breeder) room(island Island) (elders, islanders int) {
	switch all := b.settings.Population; {
	case !b.settings.uses(restarts):
		return 0, all
	case b.terrain.Rugged && island.Number > 0: // The first has room for the founders.
		return all / 2, min(all-all/2, ruggedRoom)
	default:
		return all / 2, all - all/2
	}
}

// nextIsland returns the island on which the generation after g is bred.
func (b *Breeder) nextIsland(g *Generation) Island {
	patience := max(b.terrain.Patience, patienceGenerations*b.settings.Children)
	if elders, _ := b.room(g.Island); elders > 0 && g.Island.Stalled >= patience {
		return Island{Number: g.Island.Number + 1}
	}
	return g.Island
}

// after returns the island once so many children have left those members. A gain
// is real if it is a thousandth of the points, and a tenth of the way to the elders.
func (i Island) after(children int, elders, islanders []*Member) Island {
	i.Stalled += children
	gain := i.Peak / 1000
	if len(elders) > 0 {
		gain = max(gain, (elders[0].Tally.Points()-i.Peak)/10)
	}
	if len(islanders) > 0 && islanders[0].Tally.Points() > i.Peak+gain {
		i.Peak, i.Stalled = islanders[0].Tally.Points(), 0
	}
	return i
}

// ruin returns about half of a warrior, for an island to rebuild in another way.
func ruin(rng *rand.Rand, operators []mutate.Operator, w engine.Warrior) engine.Warrior {
	goal := w.Size() / 2
	operators = slices.DeleteFunc(slices.Clone(operators), func(op mutate.Operator) bool { return !op.Shrinks })
	for try := 0; try < 200 && w.Size() > goal; try++ {
		if smaller := mutate.Breed(rng, operators, w, nil, 1).Warrior; smaller.Size() < w.Size() && 2*smaller.Size() > goal {
			w = smaller
		}
	}
	return w
}
