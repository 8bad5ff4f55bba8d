package evolve

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
)

// Stats describe one generation. Scores are against its epoch's hill.
type Stats struct {
	Generation int `json:"generation"`
	// Champion is the champion's id, and Fitness its fitness.
	Champion uint64  `json:"champion"`
	Fitness  float64 `json:"fitness"`
	// Score is the champion's. A generation of an earlier format than 3 has none.
	Score *float64 `json:"score,omitempty"`
	// Best is the score of [Generation.Best].
	Best float64 `json:"best"`
	Mean float64 `json:"mean"`
	// Q1, Median and Q3 are the population's quartiles.
	Q1     float64 `json:"q1"`
	Median float64 `json:"median"`
	Q3     float64 `json:"q3"`
	StdDev float64 `json:"stddev"`
	// Size is the members' mean size.
	Size float64 `json:"size"`
	// Diversity is how differently the members fare: the standard deviation of
	// their scores against one opponent, averaged over the hill.
	Diversity float64 `json:"diversity"`
	// Holdout is the champion's score against the holdout, if the run has one, and HoldoutMargin half its 95% interval.
	Holdout       *float64 `json:"holdout,omitempty"`
	HoldoutMargin float64  `json:"holdout_margin,omitempty"`
	// Progress rises with each gain, by the new champion's lead. Only its changes within an epoch mean anything.
	Progress float64 `json:"-"`
	// Validation is the champion's fitness in the battles that picked it, and ValidationMargin half
	// its 95% interval. A generation of format 1 has none.
	Validation       *float64 `json:"validation,omitempty"`
	ValidationMargin float64  `json:"validation_margin,omitempty"`
	// Battles and Seconds add up from the start of the run. Seconds leaves out the time that it was suspended.
	Battles int64   `json:"battles"`
	Seconds float64 `json:"seconds"`
	// Epoch counts the changes to the run's hill or population that a user has made so far.
	Epoch int `json:"epoch"`
}

// ChampionScore is Score, or for a generation that has none, Best.
func (s Stats) ChampionScore() float64 { return *cmp.Or(s.Score, &s.Best) }

// Best returns the member with the highest score, or where scores are estimates, the champion.
func (g *Generation) Best() *Member {
	if g.Champion().Margin > 0 {
		return g.Champion()
	}
	return slices.MaxFunc(g.Population, func(a, b *Member) int { return cmp.Compare(a.Score, b.Score) })
}

// describe fills in the statistics of the population.
func (g *Generation) describe(hill int) {
	var scores, sizes []float64
	for _, m := range g.Population {
		scores, sizes = append(scores, m.Score), append(sizes, float64(m.Warrior.Size()))
	}
	slices.Sort(scores)
	s := &g.Stats
	s.Champion, s.Fitness, s.Best = g.Champion().ID, g.Champion().Fitness, g.Best().Score
	s.Score = new(g.Champion().Score)
	s.Mean, s.StdDev, s.Size = rounded(stat.Mean(scores, nil)), rounded(spread(scores)), stat.Mean(sizes, nil)
	s.Q1, s.Median, s.Q3 = quantile(0.25, scores), quantile(0.5, scores), quantile(0.75, scores)

	diversity := 0.0
	for opponent := range hill {
		scores = scores[:0]
		for _, m := range g.Population {
			if m.Training[opponent].Battles() > 0 {
				scores = append(scores, m.Training[opponent].Score())
			}
		}
		diversity += spread(scores)
	}
	s.Diversity = rounded(diversity / float64(hill))
}

// rounded hides the last bits, in which processors may differ.
func rounded(x float64) float64 { return math.Round(1e6*x) / 1e6 }

func spread(values []float64) float64 {
	if len(values) < 2 {
		return 0
	}
	return stat.StdDev(values, nil)
}

// quantile is the mean of the two samples around p, where p falls between two.
func quantile(p float64, sorted []float64) float64 {
	const nudge = 1e-9
	return (stat.Quantile(p, stat.Empirical, sorted, nil) + stat.Quantile(p+nudge, stat.Empirical, sorted, nil)) / 2
}
