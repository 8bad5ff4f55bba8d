package climb

import (
	"errors"
	"slices"

	"brood/engine"
	"brood/mutate"
)

// What a job reports of a tuning's choices, under [Rules.Trials].

// A Trial is a child's fitness by its first battles, which no race has biased.
type Trial struct {
	// Genome is the child's. Parent is its parent's, and Lead its lead over that, if it has one.
	Genome, Parent string
	Fitness, Lead  float64
}

// A Measurement is the score of a choice that has played a whole sample, or has had its turn in a sweep.
type Measurement struct {
	Genome  string
	Score   float64
	Battles int
	// Exact is set if those are all the battles that there are.
	Exact bool
}

// A Skip counts the choices that the game has refused at one line, and has the first of them.
type Skip struct {
	Line   int    `json:"line"`
	Cause  string `json:"cause"`
	Genome string `json:"genome"`
	Count  int64  `json:"count"`
}

// AddTo returns a list with the skip counted in it. The list stays short.
func (s Skip) AddTo(skips []Skip) []Skip {
	const most = 8
	if i := slices.IndexFunc(skips, func(other Skip) bool { return other.Line == s.Line }); i >= 0 {
		skips[i].Count += s.Count
	} else if len(skips) < most {
		skips = append(skips, s)
	}
	return skips
}

func (c *climb) noteTrial(w engine.Warrior, r race, parent *runner) {
	if !c.Trials {
		return
	}
	trial := Trial{Fitness: r.firstFitness}
	if _, trial.Genome = mutate.Split(w); parent != nil {
		_, trial.Parent = mutate.Split(parent.warrior)
		trial.Lead = r.firstFitness - parent.fitness
	}
	c.result.Trials = append(c.result.Trials, trial)
}

func (c *climb) noteMeasurement(w engine.Warrior, byOpponent []engine.Tally, whole bool) {
	if _, genome := mutate.Split(w); c.Trials && !c.stopped() {
		m := Measurement{genome, engine.ScorePoints.Of(byOpponent, c.Field.Weights), engine.Sum(byOpponent...).Battles(), whole}
		c.result.Measurements = append(c.result.Measurements, m)
	}
}

func (c *climb) noteSkip(w engine.Warrior, refusal error) {
	c.result.Skipped++
	if mistake, ok := errors.AsType[*engine.SyntaxError](refusal); ok && c.Trials {
		_, genome := mutate.Split(w)
		c.result.Skips = Skip{mistake.Line, mistake.Cause, genome, 1}.AddTo(c.result.Skips)
	}
}
