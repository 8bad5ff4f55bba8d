package evolve

import (
	"context"
	"math"
	"slices"

	"brood/engine"
)

// Most children are worse than their parent, and a few battles show it. So a
// child's matches are played in legs, each a spread-out sample of every match,
// and compared with what its parent scored in those very battles.

// legEnds are the shares of a match that have been played after each leg, in 234ths.
var legEnds = [...]int{2, 8, 22, 58, 117, 234}

const (
	legs = len(legEnds)
	// heatLegs are run child by child, and the rest opponent by opponent, so that one
	// slow child does not leave cores idle. They are enough to believe that a child is
	// no different from its parent.
	heatLegs = 3
	// finalists is the most runners of one island that go on from the heats, on rugged
	// terrain, where most gains are overtaken within a generation or two.
	finalists = ruggedRoom + 3
)

// A course is the opponents of one generation, and the order of their battles.
type course struct {
	opponents []engine.Warrior
	hill      int // how many of them are the hill
	battles   int // in a match
	offset    int
}

func (b *Breeder) course(hall []*Member) *course {
	battles := 2 * len(b.problem.Game.Starts())
	return &course{opponents: b.opponents(hall), hill: len(b.problem.Hill), battles: battles,
		offset: int(scramble(b.settings.Seed) % uint64(battles))}
}

// played is the number of battles against each opponent once that many legs are run.
func (c *course) played(legsRun int) int {
	if legsRun == 0 {
		return 0
	}
	return max(1, c.battles*legEnds[legsRun-1]/legEnds[legs-1])
}

// A runner is a child on the course.
type runner struct {
	*Member
	parent *Member // nil for a founder
	// bars are the points that it must be heading for, by its level of draws.
	bars [2]int
	// tallies are by opponent, over the legs run.
	tallies []engine.Tally
	legsRun int
	dropped bool
	// lead is its points over its parent so far. squares is the sum of the squares
	// of that by opponent and leg, which measures how much of it may be luck.
	lead, squares int
}

func (c *course) enter(m, parent *Member) *runner {
	m.Marks = make([]int, legs*len(c.opponents))
	return &runner{Member: m, parent: parent, tallies: make([]engine.Tally, len(c.opponents))}
}

// runLeg plays the runner's next leg against one opponent.
func (c *course) runLeg(m engine.Machine, r *runner, opponent int) {
	from, to := c.played(r.legsRun), c.played(r.legsRun+1)
	if from == to {
		return
	}
	// Each opponent begins at another place, so that even one leg meets many starts.
	first := c.offset + opponent*(c.played(2)+1) + from
	tally := m.Match(r.Warrior, c.opponents[opponent], engine.Sample{First: first, Count: to - from})
	r.tallies[opponent] = engine.Sum(r.tallies[opponent], tally)
	if opponent >= c.hill {
		tally.Draws = 0
	}
	r.Marks[opponent*legs+r.legsRun] = tally.Points()
}

// finishLeg drops the runner if it would not reach its bar even with some luck.
func (c *course) finishLeg(r *runner) {
	r.Tally = engine.Sum(r.tallies[:c.hill]...)
	r.Niche[len(r.Niche)-1] = drawLevel(r.Tally)
	leg := r.legsRun
	if r.legsRun++; r.parent == nil {
		return
	}
	for i := leg; i < len(r.Marks); i += legs {
		d := r.Marks[i] - r.parent.Marks[i]
		r.lead, r.squares = r.lead+d, r.squares+d*d
	}
	played, squares := c.played(r.legsRun), r.squares
	if r.legsRun < heatLegs {
		squares += 4
	}
	luck := int(math.Sqrt(float64(squares*c.battles*(c.battles-played)))) / 2 // Half a standard error.
	r.dropped = r.legsRun < legs && c.forecast(r, luck) < r.bars[drawLevel(r.Tally)]
}

// forecast returns the points that the runner is heading for, with that much luck.
func (c *course) forecast(r *runner, luck int) int {
	if r.parent == nil {
		return (r.points()*c.battles + luck) / c.played(r.legsRun)
	}
	return r.parent.points() + (r.lead*c.battles+luck)/c.played(r.legsRun)
}

// cut drops all but the finalists, and generation 0.
func (c *course) cut(runners []*runner) {
	ahead := map[int]int{} // by island
	for _, r := range slices.SortedStableFunc(slices.Values(runners), func(x, y *runner) int { return c.forecast(y, 0) - c.forecast(x, 0) }) {
		if !r.dropped && r.Generation > 0 {
			r.dropped = ahead[r.Island] >= finalists
			ahead[r.Island]++
		}
	}
}

// race runs each runner until it finishes or is dropped.
func (b *Breeder) race(ctx context.Context, c *course, runners []*runner) error {
	err := b.pool.Each(ctx, len(runners), func(m engine.Machine, i int) {
		r := runners[i]
		for r.legsRun < heatLegs && !r.dropped {
			for opponent := 0; opponent < len(c.opponents) && ctx.Err() == nil; opponent++ {
				c.runLeg(m, r, opponent)
			}
			c.finishLeg(r)
		}
	})
	if err == nil && b.terrain.Rugged && b.settings.uses(racing) {
		c.cut(runners)
	}
	runners = slices.Clone(runners)
	for leg := heatLegs; leg < legs && err == nil; leg++ {
		runners = slices.DeleteFunc(runners, func(r *runner) bool { return r.dropped })
		err = b.pool.Each(ctx, len(runners)*len(c.opponents), func(m engine.Machine, i int) {
			c.runLeg(m, runners[i/len(c.opponents)], i%len(c.opponents))
		})
		for _, r := range runners {
			c.finishLeg(r)
		}
	}
	return err
}
