// Package measure scores warriors on a benchmark, with confidence intervals.
//
// All opponents are met at the same starts, and a start that is lucky against one is often lucky
// against the rest. So the unit of sampling is the start, not the battle.
package measure

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"brood/engine"
	"brood/evolve"
)

// A Result is one warrior's matches.
type Result struct {
	// Tallies has one for each opponent.
	Tallies []engine.Tally

	code      string
	benchmark evolve.Benchmark
	// points is by opponent, then by start, for both seats together. It is nil if every start was played.
	points [][]int8
	starts sample
	// Letters is set by [PlaySingly]. It has for each opponent w, d or l for each battle: at every start as the first player, then as the second.
	Letters [][]byte
}

// A sample is some of a game's starts.
type sample struct {
	// units has the same number for two starts that mirror each other, which give nearly the same battles.
	units []int
	// of is the number that there are, or 0 if that is not known.
	of int
}

// An Estimate is a score or a difference, and half of its 95% interval, which is 0 if it is exact.
type Estimate struct{ Value, Margin float64 }

// IsExact reports whether a game's match plays every start.
func IsExact(game engine.Game) bool {
	placed, ok := game.(engine.Placed)
	return !ok || len(placed.Starts()) >= len(placed.AllStarts())
}

func sampleOf(game engine.Game) (s sample) {
	s.units = game.Starts()
	if placed, ok := game.(engine.Placed); ok {
		s.of = len(placed.AllStarts())
		for i, start := range s.units {
			s.units[i] = min(start, placed.Mirror(start))
		}
	}
	return s
}

// Play plays each warrior's match against each of the benchmark's opponents, at its placements.
func Play(ctx context.Context, game engine.Game, workers int, b evolve.Benchmark, warriors []engine.Warrior) ([]Result, error) {
	return playAll(ctx, game, workers, b, warriors, false)
}

// PlaySingly is [Play] for one warrior, and keeps the outcome of each battle.
func PlaySingly(ctx context.Context, game engine.Game, workers int, b evolve.Benchmark, w engine.Warrior) (Result, error) {
	results, err := playAll(ctx, game, workers, b, []engine.Warrior{w}, true)
	if err != nil {
		return Result{}, err
	}
	return results[0], nil
}

func playAll(ctx context.Context, game engine.Game, workers int, b evolve.Benchmark, warriors []engine.Warrior, singly bool) ([]Result, error) {
	game, _ = b.Placements.Of(game)
	exact, starts, opponents := IsExact(game), sampleOf(game), len(b.Opponents)
	results := make([]Result, len(warriors))
	for i := range results {
		results[i] = Result{Tallies: make([]engine.Tally, opponents), code: warriors[i].String(), benchmark: b, starts: starts}
		if !exact {
			results[i].points = make([][]int8, opponents)
		}
		if singly {
			results[i].Letters = make([][]byte, opponents)
		}
	}
	order := slices.Collect(engine.Sample{}.Battles(2 * len(starts.units)))
	err := engine.NewPool(game, workers).Each(ctx, len(warriors)*opponents, func(m engine.Machine, job int) {
		r, w, o := &results[job/opponents], warriors[job/opponents], job%opponents
		if exact && !singly {
			r.Tallies[o] = m.Match(w, b.Opponents[o], engine.Sample{})
			return
		}
		points, letters := make([]int8, len(starts.units)), make([]byte, len(order))
		for place := 0; place < len(order) && ctx.Err() == nil; place++ {
			tally := m.Match(w, b.Opponents[o], engine.Sample{First: place, Count: 1})
			r.Tallies[o] = engine.Sum(r.Tallies[o], tally)
			points[order[place]%len(starts.units)] += int8(tally.Points())
			letters[order[place]] = "ldw"[2*tally.Wins+tally.Draws]
		}
		if !exact {
			r.points[o] = points
		}
		if singly {
			r.Letters[o] = letters
		}
	})
	if err != nil {
		return nil, err
	}
	return results, ctx.Err()
}

// Groups lists a benchmark's, in order.
func Groups(b evolve.Benchmark) (groups []string) {
	for _, group := range b.Groups {
		if group != "" && !slices.Contains(groups, group) {
			groups = append(groups, group)
		}
	}
	return groups
}

// within returns the benchmark in which only one group counts, or with "" the whole. A group that counts
// for nothing in the whole still has a score of its own.
func (r Result) within(group string) evolve.Benchmark {
	b := r.benchmark
	own, even := make([]float64, len(b.Opponents)), make([]float64, len(b.Opponents))
	for o := range own {
		if group != "" && b.Groups[o] != group {
			continue
		}
		own[o], even[o] = 1, 1
		if b.Weights != nil {
			own[o] = b.Weights[o]
		}
	}
	if b.Weights = own; slices.Max(own) == 0 {
		b.Weights = even
	}
	return b
}

// Score is against one group, or with "" against all.
func (r Result) Score(group string) Estimate {
	scores, doubt := r.byStart(group), 0.0
	if scores != nil && slices.Min(scores) == slices.Max(scores) { // Only a whole match is exact.
		doubt = rare
	}
	return Estimate{r.within(group).Score(r.Tallies), r.starts.margin(scores, doubt)}
}

// byStart has the score at each start.
func (r Result) byStart(group string) []float64 {
	if r.points == nil {
		return nil
	}
	scores, total := make([]float64, len(r.starts.units)), 0.0
	for o, weight := range r.within(group).Weights {
		total += weight
		for start, points := range r.points[o] {
			scores[start] += 50 * weight * float64(points)
		}
	}
	for start := range scores {
		scores[start] /= total
	}
	return scores
}

// Difference is b's score less a's, paired start by start, against one group or with "" against all.
func Difference(a, b Result, group string) Estimate {
	// Two warriors may differ only at a few starts, such as those that a quickscan looks at.
	differences, doubt := b.byStart(group), float64(rare)
	for start, score := range a.byStart(group) {
		differences[start] -= score
	}
	if a.code == b.code {
		doubt = 0
	}
	return Estimate{b.Score(group).Value - a.Score(group).Value, a.starts.margin(differences, doubt)}
}

// rare is how much one start that has not been played is allowed to differ from those that have.
const rare = 30

// margin is half the 95% interval for the mean of a value at each start.
func (s sample) margin(values []float64, doubt float64) float64 {
	const unknown = 300
	n := float64(len(values))
	if len(values) == 0 || len(values) == s.of {
		return 0
	}
	mean := 0.0
	for _, v := range values {
		mean += v / n
	}
	place := map[int]int{}
	var deviations []float64 // by unit
	for i, v := range values {
		if _, ok := place[s.units[i]]; !ok {
			place[s.units[i]], deviations = len(deviations), append(deviations, 0)
		}
		deviations[place[s.units[i]]] += v - mean
	}
	units, squares := float64(len(deviations)), doubt*doubt
	if units < 2 {
		return unknown
	}
	for _, d := range deviations {
		squares += d * d
	}
	variance := squares / (n * n) * units / (units - 1)
	if s.of > 0 {
		variance *= 1 - n/float64(s.of)
	}
	return math.Sqrt(variance) * distuv.StudentsT{Sigma: 1, Nu: units - 1}.Quantile(0.975)
}
