package evolve

import (
	"cmp"
	"slices"
)

// A population soon becomes variations on one idea, and a new idea is weak until it has been bred for
// a while. So each founder gets an island for its descendants, and an island competes only with those
// that are no older (age-layered selection). New founders come all the time, and the good ones grow old.
// An island that has stalled leaves the field to the others, and its leader joins an archive.

// A lifetime counts the children of an island.
type lifetime struct {
	// Age is all of them, and Idle those since one last took the lead.
	Age  int `json:"age"`
	Idle int `json:"idle"`
}

// An island is the members with one [Member.Island], the best first.
type island struct {
	members []*Member
	lifetime
	stalled bool
	// rank is the number of its peers that are better.
	rank int
}

func (i *island) leader() *Member { return i.members[0] }

const (
	// firstAge ends layer 0. Each further layer ends at layerRatio times the age of the one before.
	firstAge, layerRatio = 24, 3
	// goodRank is the first that is too low for an island to be sure of its place.
	goodRank = 4
)

func layerOf(age int) (layer int) {
	for end := firstAge; age >= end; end *= layerRatio {
		layer++
	}
	return layer
}

// islands sorts members by island, the best first. It leaves out one that a better peer is too like.
func (s *step) islands(members []*Member, lifetimes map[int]lifetime) (islands []*island) {
	byNumber := map[int]*island{}
	var all []*island
	for _, m := range ranked(members) {
		if byNumber[m.Island] == nil {
			i := &island{lifetime: lifetimes[m.Island]}
			i.stalled = m.ID != 0 && i.Idle >= max(s.terrain.Patience, 1) && s.settings.uses(restarts)
			byNumber[m.Island], all = i, append(all, i)
		}
		byNumber[m.Island].members = append(byNumber[m.Island].members, m)
	}
	for _, i := range all {
		better := islands // All are the peers of one that has stalled.
		if !i.stalled {
			better = peersAt(layerOf(i.Age), islands)
		}
		if i.rank = len(better); s.rivalAmong(better, i.leader()) == nil {
			islands = append(islands, i)
		}
	}
	return islands
}

// peersAt returns the islands in that layer or a lower one that have not stalled.
func peersAt(layer int, islands []*island) []*island {
	return slices.DeleteFunc(slices.Clone(islands), func(i *island) bool { return i.stalled || layerOf(i.Age) > layer })
}

// rivalAmong returns the best leader that m is too like, or nil.
func (s *step) rivalAmong(islands []*island, m *Member) *Member {
	for _, i := range islands {
		if s.rivals(i.leader(), m) {
			return i.leader()
		}
	}
	return nil
}

// room is the most members that an island keeps. On rugged terrain a few are as good as many.
func (s *step) room(age int) int {
	switch {
	case !s.settings.uses(restarts):
		return s.settings.Population
	case s.terrain.Rugged:
		return min(1+layerOf(age), 4)
	}
	return min(1+3*layerOf(age), 16)
}

// survivors returns the members that there is room for: the leaders of the islands of good rank, then their other
// members, and then the leaders of the other islands, as an archive of kinds.
func (s *step) survivors(islands []*island) (kept []*Member) {
	var good []*island
	var archive []*Member
	for place, i := range islands {
		if i.rank == 0 || i.rank < goodRank && !i.stalled {
			good = append(good, i)
		} else if s.rivalAmong(islands[:place], i.leader()) == nil {
			archive = append(archive, i.leader())
		}
	}
	slices.SortStableFunc(good, func(a, b *island) int { return cmp.Compare(a.rank, b.rank) })
	var others []*Member
	for _, i := range good {
		kept = append(kept, i.leader())
		others = append(others, s.group(i.members, s.room(i.Age)).members[1:]...)
	}
	forArchive := min(len(archive), s.settings.Population/4)
	kept = slices.Concat(kept, archive[:forArchive], others, archive[forArchive:])
	return kept[:min(len(kept), s.settings.Population)]
}

// setEntry says what a candidate must be heading for, to found an island of good rank.
func (s *step) setEntry(c *candidate, islands []*island) {
	peers := peersAt(layerOf(c.age), islands)
	toBeat := s.rivalAmong(peers[:min(len(peers), goodRank)], c.Member)
	if toBeat == nil && len(peers) >= goodRank {
		toBeat = peers[goodRank-1].leader()
	}
	if toBeat != nil {
		c.mustBeat(toBeat)
	} else if len(peers) > 0 {
		c.handicap = peers[len(peers)-1].leader().Fitness
	}
}
