package evolve

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
)

// Stats describe one generation. Scores are against the hill.
type Stats struct {
	Generation int `json:"generation"`
	// Champion is the id of the fittest member, and Fitness its fitness.
	Champion uint64  `json:"champion"`
	Fitness  float64 `json:"fitness"`
	// Best is the highest score: the champion's, unless there is a hall of fame.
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
	// Holdout is the champion's score against the holdout, if the run has one.
	Holdout *float64 `json:"holdout,omitempty"`
	// Battles and Seconds add up from the start of the run.
	Battles int64   `json:"battles"`
	Seconds float64 `json:"seconds"`
}

// describe fills in the statistics of the population. They are computed on whole
// points, whose sums are exact in any order, and so the same on any processor.
func (g *Generation) describe(hill int) {
	s, n := &g.Stats, len(g.Population)
	each := func(value func(*Member) int) []float64 {
		values := make([]float64, n)
		for i, m := range g.Population {
			values[i] = float64(value(m))
		}
		return values
	}
	score := func(points float64) float64 { return 100 * points / float64(g.Population[0].Tally.Battles()) }
	points := each(func(m *Member) int { return m.Tally.Points() })
	slices.Sort(points)

	s.Champion, s.Fitness = g.Population[0].ID, g.Fitness(g.Population[0])
	s.Best, s.Mean = score(points[n-1]), score(stat.Mean(points, nil))
	s.Q1, s.Median, s.Q3 = score(quantile(0.25, points)), score(quantile(0.5, points)), score(quantile(0.75, points))
	s.Size = stat.Mean(each(func(m *Member) int { return m.Warrior.Size() }), nil)
	if n > 1 {
		spread := 0.0
		for opponent := range hill {
			spread += stat.StdDev(each(func(m *Member) int { return total(m.Marks[opponent*legs:][:legs]) }), nil)
		}
		// Rounding hides the last bit, in which processors may differ.
		s.StdDev = math.Round(1e6*score(stat.StdDev(points, nil))) / 1e6
		s.Diversity = math.Round(1e6*score(spread)) / 1e6
	}
}

// quantile is the mean of the two samples around p, where p falls between two.
func quantile(p float64, sorted []float64) float64 {
	const nudge = 1e-9
	return (stat.Quantile(p, stat.Empirical, sorted, nil) + stat.Quantile(p+nudge, stat.Empirical, sorted, nil)) / 2
}
