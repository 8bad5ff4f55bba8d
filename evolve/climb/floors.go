package climb

import (
	"math"
	"slices"

	"brood/engine"
)

// A Floor is a score that a warrior must reach against some of the opponents.
type Floor struct {
	Opponents []int
	Score     float64
}

// Shortfall is the points by which a tally for each opponent stays below the floor, once its score is lowered by so many standard errors.
func (f Floor) Shortfall(tallies []engine.Tally, weights []float64, standardErrors float64) float64 {
	within := make([]float64, len(tallies))
	for _, opponent := range f.Opponents {
		within[opponent] = weights[opponent]
	}
	doubt := math.Sqrt(OutcomesOf(engine.ScorePoints).Variance(tallies, within))
	return max(f.Score-engine.ScorePoints.Of(tallies, within)+float64(standardErrors*doubt), 0)
}

// Shortfall adds up those from all of the field's floors.
func (f *Field) Shortfall(tallies []engine.Tally, standardErrors float64) (sum float64) {
	for _, floor := range f.Floors {
		sum += floor.Shortfall(tallies, f.Weights, standardErrors)
	}
	return sum
}

// leaning returns the opponents' weights, with those of each floor that a job's warrior lacks raised to as much as all of the field's.
func (f *Field) leaning(lacking []int) []float64 {
	weights := slices.Clone(f.Weights)
	for _, floor := range lacking {
		var own, all float64
		for opponent, weight := range f.Weights {
			if all += weight; slices.Contains(f.Floors[floor].Opponents, opponent) {
				own += weight
			}
		}
		for _, opponent := range f.Floors[floor].Opponents {
			weights[opponent] += float64(f.Weights[opponent] * (all / own))
		}
	}
	return weights
}
