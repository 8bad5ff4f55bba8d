package evolve

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"brood/engine"
	"brood/evolve/climb"
)

// A Benchmark is what a score is measured against. Scores from different ones cannot be compared.
type Benchmark struct {
	Opponents []engine.Warrior
	// Groups and Weights have an entry for each opponent, or are nil. Without weights each counts once.
	Groups  []string
	Weights []float64

	Placements engine.Placements
}

// NewBenchmark returns the opponents at the game's own placements. Each counts as many times as
// weights gives for its name, times what it gives for its group.
func NewBenchmark(opponents []engine.Entrant, weights map[string]float64) Benchmark {
	b := Benchmark{Opponents: engine.Warriors(opponents)}
	for _, e := range opponents {
		weight := 1.0
		if w, ok := weights[e.Name]; ok {
			weight = w
		}
		if w, ok := weights[e.Group]; ok && e.Group != e.Name {
			weight *= w
		}
		b.Groups, b.Weights = append(b.Groups, e.Group), append(b.Weights, weight)
	}
	return b
}

// CheckWeights fails if a weight is out of range, or names no opponent and no group.
func CheckWeights(opponents []engine.Entrant, weights map[string]float64) (err error) {
	const most = 1e6
	for _, name := range slices.Sorted(maps.Keys(weights)) {
		if !slices.ContainsFunc(opponents, func(e engine.Entrant) bool { return e.Name == name || e.Group == name && name != "" }) {
			err = errors.Join(err, fmt.Errorf("the hill has no opponent or group %q to give a weight", name))
		} else if w := weights[name]; !(0 <= w && w <= most) {
			err = errors.Join(err, fmt.Errorf("the weight of %s must be from 0 to %.0f, not %v", name, most, w))
		}
	}
	return err
}

func (b Benchmark) weight(opponent int) float64 {
	if b.Weights == nil {
		return 1
	}
	return b.Weights[opponent]
}

// Score is the weighted mean of the scores in a tally for each opponent, from 0 to 300.
func (b Benchmark) Score(tallies []engine.Tally) float64 {
	return engine.ScorePoints.Of(tallies, b.Weights)
}

// z95 is the standard errors in half a 95% interval.
const z95 = 1.96

// margin is half the 95% interval of that score, where there are so many different battles against an opponent.
func (b Benchmark) margin(tallies []engine.Tally, battles int) float64 {
	var variance, total float64
	for opponent, t := range tallies {
		if weight := b.weight(opponent); t.Battles() > 0 {
			unplayed := max(1-float64(t.Battles())/float64(battles), 0)
			variance, total = variance+float64(weight*weight*t.ScoreVariance()*unplayed), total+weight
		}
	}
	return rounded(z95 * math.Sqrt(variance) / total)
}

// equalMatches has that many battles against each opponent, of a match of whole.
func (b Benchmark) equalMatches(battles, whole int) []climb.Match {
	matches := make([]climb.Match, len(b.Opponents))
	for opponent := range matches {
		matches[opponent] = climb.Match{Opponent: opponent, Sample: engine.Sample{Count: whole}}
		if battles < whole { // Each opponent gets other starts.
			matches[opponent].Sample = engine.Sample{First: opponent * battles, Count: battles, Short: true}
		}
	}
	return matches
}
