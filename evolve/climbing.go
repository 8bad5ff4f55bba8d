package evolve

import (
	"cmp"
	"context"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"brood/engine"
	"brood/mutate"
)

// climbing is the strategy for rugged terrain where fitness is exact: an iterated local search. A climb is one
// warrior, which any better child replaces. It is soon over, and its warrior is then a peak. Most climbs begin a
// few edits away from a peak, and take its place if they end higher. The others begin anew, and add a peak.
type climbing struct {
	// Climbs has those under way. Each has an island for its one member, and the other islands are peaks.
	Climbs []climb `json:"climbs"`
	// Failures counts, by island, the climbs from a peak that ended no higher.
	Failures map[int]int `json:"failures"`
	// Numbered is how many islands there have been.
	Numbered int `json:"numbered"`
}

type climb struct {
	Island int `json:"island"`
	// From is the island of the peak that it left, or noPeak.
	From int `json:"from"`
	// Idle is its children since one was better.
	Idle int `json:"idle"`
}

const (
	noPeak = -1
	// childrenPerClimb is about how many a climb has in a generation. More would find several gains at once, and keep only one.
	childrenPerClimb = 32
	// anewShare of the climbs, per cent, begin with a new warrior.
	anewShare = 20
	// failuresPerCent is how many failed climbs lower a peak's claim to the next by a hundredth of its fitness.
	failuresPerCent = 10
)

func (c *climbing) found(ctx context.Context, s *step, founders []*Member) error {
	first := &breeding{Lifetimes: map[int]lifetime{}}
	if err := first.found(ctx, s, founders); err != nil {
		return err
	}
	c.beginWith(s, first.Numbered)
	return nil
}

func (c *climbing) adopt(ctx context.Context, s *step, newcomers []*Member) error {
	first := &breeding{Numbered: c.Numbered}
	if err := first.adopt(ctx, s, newcomers); err != nil {
		return err
	}
	c.beginWith(s, first.Numbered)
	return nil
}

// beginWith lets the best members climb, each of which has an island of its own.
func (c *climbing) beginWith(s *step, numbered int) {
	c.Climbs, c.Failures, c.Numbered = nil, map[int]int{}, numbered
	for _, m := range s.next.Population[:min(climbsIn(s), len(s.next.Population))] {
		c.Climbs = append(c.Climbs, climb{Island: m.Island, From: noPeak})
	}
}

func climbsIn(s *step) int {
	return max(min(s.settings.Children/childrenPerClimb, s.settings.Population/2), 1)
}

func (c *climbing) advance(ctx context.Context, s *step) error {
	members := map[int]*Member{}
	for _, m := range s.next.Population {
		members[m.Island] = m
	}
	peaks := c.peaks(members)
	for len(c.Climbs) < climbsIn(s) {
		c.Climbs = append(c.Climbs, c.newClimb(s, peaks))
	}
	candidates, err := c.propose(ctx, s, members)
	if err != nil {
		return err
	}
	finishers, err := s.race(ctx, candidates, s.sampling.rounds(s, len(candidates)))
	if err != nil {
		return err
	}
	c.rise(members, finishers)
	c.endStalled(s, members)
	c.keep(s, members)
	s.next.Operators = credit(s.next.Operators, candidates)
	return s.crown(ctx, 0)
}

func (c *climbing) climbs(island int) bool {
	return slices.ContainsFunc(c.Climbs, func(under climb) bool { return under.Island == island })
}

// peaks lists them by their claim to the next climb.
func (c *climbing) peaks(members map[int]*Member) []*Member {
	peaks := slices.DeleteFunc(byIsland(members), func(m *Member) bool { return c.climbs(m.Island) })
	claim := func(m *Member) float64 {
		return m.Fitness - math.Abs(m.Fitness)*float64(c.Failures[m.Island])/(100*failuresPerCent)
	}
	slices.SortStableFunc(peaks, func(a, b *Member) int { return cmp.Compare(claim(b), claim(a)) })
	return peaks
}

func byIsland(members map[int]*Member) []*Member {
	return slices.SortedFunc(maps.Values(members), func(a, b *Member) int { return a.Island - b.Island })
}

func (c *climbing) newClimb(s *step, peaks []*Member) climb {
	const contenders = 16 // of the peaks, by their claim
	next := climb{Island: c.Numbered, From: noPeak}
	c.Numbered++
	if len(peaks) > 0 && (s.settings.InitOnly || s.rng.IntN(100) >= anewShare) {
		next.From = early(s.rng, peaks[:min(contenders, len(peaks))], 2).Island
	}
	return next
}

// propose shares the children among the climbs. Those of a climb that has no member yet compete to be its first.
func (c *climbing) propose(ctx context.Context, s *step, members map[int]*Member) ([]*candidate, error) {
	operators := s.settings.Operators(s.problem.Genetics, s.last)
	candidates := make([]*candidate, s.settings.Children)
	err := s.each(ctx, len(candidates), func(i int) {
		rng, number := s.childRand(i), i%len(c.Climbs)
		under := c.Climbs[number]
		if parent := members[under.Island]; parent != nil {
			candidates[i] = s.challenger(rng, operators, parent)
		} else {
			candidates[i] = s.firstMember(rng, operators, members[under.From])
		}
		candidates[i].Island, candidates[i].heat = under.Island, number
		candidates[i].Niche = s.nicheOf(candidates[i].Member)
	})
	if err != nil {
		return nil, err
	}
	for _, child := range candidates {
		c.Climbs[child.heat].Idle++
	}
	// A first member that is too like a peak would only climb back to it, and so would a child of two parents.
	candidates = slices.DeleteFunc(candidates, func(child *candidate) bool {
		if child.parent != nil && len(child.Parents) == 1 {
			return false
		}
		others := slices.DeleteFunc(slices.Clone(s.next.Population), func(m *Member) bool { return m == child.parent })
		return s.hasRival(others, child.Member)
	})
	return distinct(candidates, s.next.Population), nil
}

// challenger returns a child that must beat its parent.
func (s *step) challenger(rng *rand.Rand, operators []mutate.Operator, parent *Member) *candidate {
	var mate *Member
	var mateGenes engine.Warrior
	if rng.Float64() < s.settings.Crossover {
		mate = early(rng, s.next.Population, 2)
		mateGenes = mate.genes()
	}
	child := newCandidate(s.childOf(parent, mate, mutate.Breed(rng, operators, parent.genes(), mateGenes, s.settings.Mutations)), parent)
	child.mustBeat(parent)
	return child
}

// firstMember returns a candidate to begin a climb with: a new warrior, or one near the peak, if there is one.
func (s *step) firstMember(rng *rand.Rand, operators []mutate.Operator, peak *Member) *candidate {
	if peak == nil && !s.settings.InitOnly {
		return newCandidate(s.newMember(s.problem.Genetics.Random(rng)), nil)
	}
	other := early(rng, s.next.Population, 1)
	if peak == nil {
		peak = other
	}
	if rng.Float64() >= s.settings.Crossover {
		other = nil
	}
	return newCandidate(s.perturbed(rng, operators, peak, other), nil)
}

// rise gives each climb the best of its member and its children.
func (c *climbing) rise(members map[int]*Member, finishers []*Member) {
	for i, under := range c.Climbs {
		before := members[under.Island]
		for _, m := range finishers {
			if best := members[under.Island]; m.Island == under.Island && (best == nil || ranked([]*Member{best, m})[0] == m) {
				m.Niche[len(m.Niche)-1] = drawLevel(m.Tally)
				members[under.Island] = m
			}
		}
		if members[under.Island] != before {
			c.Climbs[i].Idle = 0
		}
	}
}

// endStalled ends the climbs that have stalled. Of a climb's member and its peak, only the better stays.
func (c *climbing) endStalled(s *step, members map[int]*Member) {
	c.Climbs = slices.DeleteFunc(c.Climbs, func(under climb) bool {
		reached, peak := members[under.Island], members[under.From]
		switch {
		case under.Idle < s.terrain.Patience:
			return false
		case reached == nil || peak == nil:
		case ranked([]*Member{peak, reached})[0] == reached:
			delete(members, under.From)
		default:
			delete(members, under.Island)
			c.Failures[under.From]++
		}
		return true
	})
}

// keep makes the population of those that climb, and of the best peaks that are not too like a better one.
func (c *climbing) keep(s *step, members map[int]*Member) {
	var climbers, peaks []*Member
	for _, m := range ranked(byIsland(members)) {
		if c.climbs(m.Island) {
			climbers = append(climbers, m)
		} else if !s.hasRival(peaks, m) {
			peaks = append(peaks, m)
		}
	}
	peaks = peaks[:min(len(peaks), s.settings.Population-len(climbers))]
	s.keep(ranked(slices.Concat(peaks, climbers)))
	maps.DeleteFunc(c.Failures, func(island, _ int) bool {
		return !slices.ContainsFunc(peaks, func(m *Member) bool { return m.Island == island })
	})
}
