package evolve

import (
	"cmp"
	"math"
	"slices"

	"brood/engine"
	"brood/mutate"
)

// The population is the best warrior of each kind (MAP-Elites), so that a new
// idea has only to beat its own kind while it is still weak. On rugged terrain a
// child must beat its parent too, and new ideas come from new islands.

// Traits lists what the niches of a game are told apart by: its own traits, and
// then how often a warrior draws.
func Traits(genetics mutate.Genetics) []mutate.Trait {
	return append(genetics.Traits(), mutate.Trait{Name: "draws", Levels: []string{"seldom", "often"}})
}

// A nicheKey packs a niche's levels.
type nicheKey uint64

func keyOf(niche []int) (key nicheKey) {
	for _, level := range niche {
		key = key<<8 | nicheKey(level)
	}
	return key
}

// A group is the elders or the islanders, the fittest first.
type group struct {
	members []*Member
	byNiche map[nicheKey][]*Member
	room    int
}

// group returns the fittest candidates that there is room for, and no two rivals.
func (b *Breeder) group(candidates []*Member, room int) *group {
	g := &group{byNiche: map[nicheKey][]*Member{}, room: room}
	for _, m := range ranked(candidates) {
		key := keyOf(m.Niche)
		if !b.settings.uses(niches) { // Only twins are kept out.
			key = nicheKey(m.points())
		}
		if len(g.members) < room && b.rival(g.byNiche[key], m.Warrior) == nil {
			g.members, g.byNiche[key] = append(g.members, m), append(g.byNiche[key], m)
		}
	}
	return g
}

// groups sorts candidates into those that are kept as elders, and as islanders.
func (b *Breeder) groups(island Island, candidates []*Member) (elders, islanders *group) {
	older, younger := island.split(candidates)
	elderRoom, islandRoom := b.room(island)
	return b.group(older, elderRoom), b.group(younger, islandRoom)
}

// rival returns the first of a niche's holders that leaves no place for w, or nil.
func (b *Breeder) rival(holders []*Member, w engine.Warrior) *Member {
	for _, holder := range holders {
		if b.problem.Genetics.Rivals(w, holder.Warrior) {
			return holder
		}
	}
	return nil
}

// bar returns the fewest points with which a child is worth finishing.
func (b *Breeder) bar(g *group, m, parent *Member) int {
	if parent == nil || !b.settings.uses(racing) {
		return math.MinInt
	}
	var rival *Member
	if b.settings.uses(niches) {
		rival = b.rival(g.byNiche[keyOf(m.Niche)], m.Warrior)
	}
	if rival == nil && len(g.members) == g.room {
		rival = g.members[g.room-1]
	}
	if b.terrain.Rugged && (rival == nil || rival.points() < parent.points()) {
		rival = parent
	}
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
