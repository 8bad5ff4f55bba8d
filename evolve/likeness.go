package evolve

import (
	"cmp"
	"fmt"
	"slices"
)

// Islands, peaks and the tournament all stay varied by turning away a member that is too like a better one.
// Islands go by rivals, peaks by hasRival, and the tournament by family, which is the coarsest.

// designed reports whether a member is made of parts, and has not been edited since.
func (b *Breeder) designed(m *Member) bool { return b.grammar.Designed(m.Genome) }

// sameFamily reports whether two members began with the same parts, and have both been edited since or neither.
func (b *Breeder) sameFamily(x, y *Member) bool {
	return b.designed(x) == b.designed(y) && b.grammar.Family(x.Genome) == b.grammar.Family(y.Genome)
}

// rivals reports whether two members are so alike that only the better is worth an island. Where fitness is
// only estimated, edits that do nothing are kept by luck, so edited members go by their parts too.
func (s *step) rivals(a, b *Member) bool {
	switch {
	case !s.settings.uses(niches):
		return false
	case s.designed(a) || s.designed(b) || !s.exact() && s.grammar.Family(a.Genome) != "":
		return s.sameFamily(a, b)
	}
	return slices.Equal(a.Niche, b.Niche) && s.problem.Genetics.Rivals(a.Warrior, b.Warrior)
}

// family is the same for members that began with the same parts, or, if they have none, are of one island.
func (s *step) family(m *Member) string {
	return cmp.Or(s.grammar.Family(m.Genome), fmt.Sprint("island ", m.Island))
}

// hasRival reports whether one of the members is of m's kind, and too like it. How often they draw is left aside.
func (s *step) hasRival(members []*Member, m *Member) bool {
	kind := func(m *Member) []int { return m.Niche[:len(m.Niche)-1] }
	return s.settings.uses(niches) && slices.ContainsFunc(members, func(other *Member) bool {
		return slices.Equal(kind(other), kind(m)) && s.problem.Genetics.Rivals(other.Warrior, m.Warrior)
	})
}
