// Package race finds out, with few battles, which children are worth their whole matches.
//
// Most children are worse than their parent, and a few battles show it. So a
// child's matches are played in legs, each a spread-out sample of every match,
// and compared with what its parent scored in those very battles. A race is a
// function of plain data, so any machine can run any part of it.
package race

import (
	"math"

	"brood/engine"
)

// legEnds are the shares of a match that have been played after each leg, in 234ths.
var legEnds = [...]int{2, 8, 22, 58, 117, 234}

const (
	// Legs is the number in a whole race.
	Legs = len(legEnds)
	// Heats are the first legs, which every child runs. They are enough to believe
	// that a child is no different from its parent.
	Heats = 3
)

// A Course is the opponents of one generation, and the order of their battles.
type Course struct {
	// Opponents are the hill, of which there are Hill, and then the hall of fame.
	Opponents []engine.Warrior
	Hill      int
	// Battles is the number in a match, and Offset where their order begins.
	Battles, Offset int
}

// Played is the number of battles against each opponent once that many legs are run.
func (c *Course) Played(legsRun int) int {
	if legsRun == 0 {
		return 0
	}
	return max(1, c.Battles*legEnds[legsRun-1]/legEnds[Legs-1])
}

// Length is the number of battles against each opponent in one leg.
func (c *Course) Length(leg int) int { return c.Played(leg+1) - c.Played(leg) }

// Play plays one leg against one opponent.
func (c *Course) Play(m engine.Machine, w engine.Warrior, leg, opponent int) engine.Tally {
	if c.Length(leg) == 0 {
		return engine.Tally{}
	}
	// Each opponent begins at another place, so that even one leg meets many starts.
	first := c.Offset + opponent*(c.Played(2)+1) + c.Played(leg)
	return m.Match(w, c.Opponents[opponent], engine.Sample{First: first, Count: c.Length(leg)})
}

// Mark is the points that a tally earns. A draw against the hall earns none.
func (c *Course) Mark(opponent int, t engine.Tally) int {
	if opponent >= c.Hill {
		t.Draws = 0
	}
	return t.Points()
}

// A Pace is what a parent scored.
type Pace struct {
	Source string
	// Marks are by opponent, then by leg. Points is their sum.
	Marks  []int
	Points int
}

// A Runner is a child on the course.
type Runner struct {
	Warrior engine.Warrior
	// Pace is nil for a founder, which no bar drops.
	Pace *Pace
	// Bars are the points that it must be heading for, by its [DrawLevel].
	Bars [2]int

	LegsRun int
	Dropped bool
	// Marks are as in a Pace, Points is their sum, and Tally is against the hill.
	Marks  []int
	Points int
	Tally  engine.Tally
	// Lead is its points over its parent so far. Squares is the sum of the squares
	// of that by opponent and leg, which measures how much of it may be luck.
	Lead, Squares int
}

// DrawLevel is 1 for a tally that has many draws, and otherwise 0.
func DrawLevel(t engine.Tally) int {
	if 8*t.Draws > t.Battles() {
		return 1
	}
	return 0
}

// Finish records the runner's next leg, from its tally against each opponent. It
// drops the runner if that would not reach its bar even with some luck.
func (c *Course) Finish(r *Runner, tallies []engine.Tally) {
	if r.Marks == nil {
		r.Marks = make([]int, Legs*len(c.Opponents))
	}
	for opponent, tally := range tallies {
		i := opponent*Legs + r.LegsRun
		r.Marks[i] = c.Mark(opponent, tally)
		r.Points += r.Marks[i]
		if r.Pace != nil {
			d := r.Marks[i] - r.Pace.Marks[i]
			r.Lead, r.Squares = r.Lead+d, r.Squares+d*d
		}
	}
	r.Tally = engine.Sum(r.Tally, engine.Sum(tallies[:c.Hill]...))
	if r.LegsRun++; r.Pace == nil || r.LegsRun == Legs {
		return
	}
	squares := r.Squares
	if r.LegsRun < Heats {
		squares += 4
	}
	luck := int(math.Sqrt(float64(squares)*float64(c.Battles*(c.Battles-c.Played(r.LegsRun))))) / 2 // Half a standard error.
	r.Dropped = c.Forecast(r, luck) < r.Bars[DrawLevel(r.Tally)]
}

// Forecast returns the points that the runner is heading for, with that much luck.
func (c *Course) Forecast(r *Runner, luck int) int {
	if r.Pace == nil {
		return (r.Points*c.Battles + luck) / c.Played(r.LegsRun)
	}
	return r.Pace.Points + (r.Lead*c.Battles+luck)/c.Played(r.LegsRun)
}
