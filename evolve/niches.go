package evolve

import (
	"cmp"
	"math"
	"slices"

	"brood/engine"
	"brood/mutate"
)

// The population is the best warrior of each kind (MAP-Elites), so that a new
// idea has only to beat its own kind while it is still weak.

// Traits lists what the niches of a game are told apart by: its own traits, and
// then how often a warrior draws.
func Traits(genetics mutate.Genetics) []mutate.Trait {
	return append(genetics.Traits(), mutate.Trait{Name: "draws", Levels: []string{"seldom", "often"}})
}

func drawLevel(t engine.Tally) int {
	if 8*t.Draws > t.Battles() {
		return 1
	}
	return 0
}

// A nicheKey packs a niche's levels.
type nicheKey uint64

func keyOf(niche []int) (key nicheKey) {
	for _, level := range niche {
		key = key<<8 | nicheKey(level)
	}
	return key
}

// bars are what a child must beat to be kept. The zero value lets all through.
type bars struct {
	island            Island
	elders, islanders groupBars
}

type groupBars struct {
	holders map[nicheKey]*Member
	// last is the least fit member of a full group.
	last *Member
}

func (s Settings) bars(island Island, population []*Member) bars {
	if !s.uses(racing) {
		return bars{}
	}
	of := func(group []*Member, room int) (b groupBars) {
		if len(group) >= room && room > 0 {
			b.last = group[room-1]
		}
		if s.uses(niches) {
			b.holders = make(map[nicheKey]*Member, len(group))
			for _, m := range slices.Backward(group) {
				b.holders[keyOf(m.Niche)] = m
			}
		}
		return b
	}
	elders, islanders := island.split(population)
	elderRoom, islandRoom := s.room()
	return bars{island, of(elders, elderRoom), of(islanders, islandRoom)}
}

// bar returns the fewest points with which m would be kept.
func (b bars) bar(m *Member) int {
	group := b.islanders
	if m.Island < b.island.Number {
		group = b.elders
	}
	rival := cmp.Or(group.holders[keyOf(m.Niche)], group.last)
	switch {
	case rival == nil:
		return math.MinInt
	case m.Warrior.Size() < rival.Warrior.Size():
		return rival.points()
	default:
		return rival.points() + 1
	}
}

// ranked orders members by points, then the shorter first, then as they came.
func ranked(members []*Member) []*Member {
	points := make(map[*Member]int, len(members))
	for _, m := range members {
		points[m] = m.points()
	}
	return slices.SortedStableFunc(slices.Values(members), func(a, b *Member) int {
		return cmp.Or(points[b]-points[a], a.Warrior.Size()-b.Warrior.Size())
	})
}

// survivors returns the fittest candidate of each niche, the fittest first.
func (s Settings) survivors(candidates []*Member, room int) (kept []*Member) {
	taken := map[nicheKey]bool{}
	for _, m := range ranked(candidates) {
		key := keyOf(m.Niche)
		if !s.uses(niches) { // Only twins are kept out.
			key = nicheKey(m.points())
		}
		if !taken[key] && len(kept) < room {
			taken[key], kept = true, append(kept, m)
		}
	}
	return kept
}
