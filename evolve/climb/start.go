package climb

import (
	"cmp"
	"slices"

	"brood/engine"
	"brood/mutate"
)

// A climb's budget is so many times what it may spend on drawing its first warriors, if they are new or if they are kicked.
const newShare, kickShare = 7, 10

// A starter is a warrior that a climb may begin with.
type starter struct {
	Step
	byMatch []engine.Tally
	fitness float64
}

// begin picks the best of many warriors by successive halving: all play a few matches, the best third play three
// times as many, and so on.
func (c *climb) begin() {
	const ratio = 3
	var starters []*starter
	goal, share := c.test.firstLook, newShare
	if c.Kick > 0 {
		share = kickShare
	}
	for limit := c.Budget / share; c.result.Effort < limit || starters == nil && c.result.Effort < c.Budget; {
		if s := (&starter{Step: c.draw()}); c.isNew(s.Warrior) {
			c.playUpTo(s, goal)
			starters = append(starters, s)
		}
		if c.stopped() {
			return
		}
	}
	for len(starters) > 0 && c.best == nil {
		slices.SortStableFunc(starters, func(a, b *starter) int { return cmp.Compare(b.fitness, a.fitness) })
		if first := starters[0]; len(first.byMatch) == len(c.sample.matches) {
			c.best = c.runner(first.Warrior, first.byMatch)
			c.keep(first.Step, c.best)
			return
		}
		starters, goal = starters[:(len(starters)+ratio-1)/ratio], min(ratio*goal, len(c.sample.matches))
		for _, s := range starters {
			c.playUpTo(s, goal)
		}
	}
}

func (c *climb) playUpTo(s *starter, matches int) {
	s.byMatch = append(s.byMatch, c.playAll(s.Warrior, c.sample.matches[len(s.byMatch):matches])...)
	met := c.meetings.reset(len(c.Field.Opponents))
	for i, tally := range s.byMatch {
		met.add(c.sample.matches[i].Opponent, c.sample.shares[i], tally, tally)
	}
	s.fitness, _ = met.fitness(c.Fitness)
}

// draw returns a new warrior, or the job's after a kick.
func (c *climb) draw() Step {
	if c.Warrior == nil {
		return Step{Warrior: c.Genetics.Random(c.rng), Parent: None, Mate: None}
	}
	kicked := c.breed(c.Warrior)
	// One that is still like the job's warrior would only climb back to it.
	for edits := 1; edits < c.Kick || edits < 2*c.Kick && c.alike(kicked.Warrior, c.Warrior); edits++ {
		kicked.Warrior = mutate.Breed(c.rng, c.operators, kicked.Warrior, nil, 1).Warrior
		c.result.Effort += c.childEffort
	}
	kicked.Parent, kicked.Operators = None, []string{"kick"}
	return kicked
}
