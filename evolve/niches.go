package evolve

import (
	"math"
	"slices"

	"brood/engine"
	"brood/mutate"
)

// An island keeps the best warrior of each kind (MAP-Elites), so that a new idea has only
// to beat its own kind while it is still weak. On rugged terrain a child must beat its parent too.

// A Trait is a side of a warrior, with a few levels. It is here for packages that may not import mutate.
type Trait = mutate.Trait

// Traits lists what the niches of a game are told apart by: its own traits, and
// then how often a warrior draws.
func Traits(genetics mutate.Genetics) []mutate.Trait {
	return append(slices.Clip(genetics.Traits()), mutate.Trait{Name: "draws", Levels: []string{"seldom", "often"}})
}

// drawLevel is the level of the last trait.
func drawLevel(t engine.Tally) int {
	if 8*t.Draws > t.Battles() {
		return 1
	}
	return 0
}

// nicheOf returns a member's level in each trait. The last is known only once it has fought.
func (s *step) nicheOf(m *Member) []int {
	draws := 0
	if len(m.Niche) > 0 {
		draws = m.Niche[len(m.Niche)-1]
	}
	return append(slices.Clip(s.problem.Genetics.Kind(m.Warrior)), draws)
}

// A group is the members that an island keeps, the best first.
type group struct {
	s       *step
	room    int
	members []*Member
	byNiche map[string][]*Member
}

// group returns the best members that there is room for, and no two rivals.
func (s *step) group(members []*Member, room int) *group {
	g := &group{s: s, room: room, byNiche: map[string][]*Member{}}
	for _, m := range ranked(members) {
		if len(g.members) < room && g.rival(m.Niche, m.Warrior) == nil {
			key := nicheKey(m.Niche)
			g.members, g.byNiche[key] = append(g.members, m), append(g.byNiche[key], m)
		}
	}
	return g
}

func nicheKey(niche []int) string {
	key := make([]byte, len(niche))
	for i, level := range niche {
		key[i] = byte(level)
	}
	return string(key)
}

// rival returns the best member that leaves no place for w in a niche, or nil. Where fitness is
// only estimated there is none, since the better of two near copies is not known yet.
func (g *group) rival(niche []int, w engine.Warrior) *Member {
	if !g.s.settings.uses(niches) || !g.s.exact() {
		return nil
	}
	for _, holder := range g.byNiche[nicheKey(niche)] {
		if g.s.problem.Genetics.Rivals(w, holder.Warrior) {
			return holder
		}
	}
	return nil
}

// setThreshold says what a candidate must be heading for, to be kept in the group.
func (g *group) setThreshold(c *candidate) {
	if c.parent == nil {
		return
	}
	c.handicap = c.parent.Fitness
	niche := slices.Clone(c.Niche)
	for draws := range c.threshold {
		niche[len(niche)-1] = draws
		rival := g.rival(niche, c.Warrior)
		if rival == nil && len(g.members) == g.room {
			rival = g.members[g.room-1]
		}
		if g.s.terrain.Rugged && (rival == nil || rival.merit() < c.parent.merit()) {
			rival = c.parent
		}
		if rival == nil {
			continue
		}
		const tie = 1e-9 // A shorter warrior wins one.
		c.threshold[draws] = rival.merit() + math.Copysign(tie, float64(c.Warrior.Size()-rival.Warrior.Size()))
	}
}
