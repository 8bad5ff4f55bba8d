package evolve

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
)

// Stats describe one generation. Scores are against the hill.
type Stats struct {
	Generation int `json:"generation"`
	// Champion is the id of the member with the best score.
	Champion uint64  `json:"champion"`
	Best     float64 `json:"best"`
	Mean     float64 `json:"mean"`
	// Q1, Median and Q3 are the population's quartiles.
	Q1     float64 `json:"q1"`
	Median float64 `json:"median"`
	Q3     float64 `json:"q3"`
	StdDev float64 `json:"stddev"`
	// Size is the members' mean size.
	Size float64 `json:"size"`
	// Diversity is the chance that two members drawn at random differ in their
	// results against the hill, from 0 to 1.
	Diversity float64 `json:"diversity"`
	// Holdout is the champion's score against the holdout, if the run has one.
	Holdout *float64 `json:"holdout,omitempty"`
	// Battles and Seconds add up from the start of the run.
	Battles int64   `json:"battles"`
	Seconds float64 `json:"seconds"`
}

// describe fills in the statistics of the population. They are computed on whole
// points, whose sums are exact in any order, and so the same on any processor.
func (s *Stats) describe(population []*Member) {
	points := make([]float64, len(population))
	sizes := make([]float64, len(population))
	kinds := map[[2]int]int{}
	champion := population[0]
	for i, m := range population {
		points[i], sizes[i] = float64(m.Tally.Points()), float64(m.Warrior.Size())
		kinds[[2]int{m.Tally.Wins, m.Tally.Draws}]++
		if m.Tally.Points() > champion.Tally.Points() {
			champion = m
		}
	}
	slices.Sort(points)
	score := func(points float64) float64 { return 100 * points / float64(champion.Tally.Battles()) }

	s.Champion, s.Best = champion.ID, champion.Tally.Score()
	s.Mean, s.Size = score(stat.Mean(points, nil)), stat.Mean(sizes, nil)
	s.Q1, s.Median, s.Q3 = score(quantile(0.25, points)), score(quantile(0.5, points)), score(quantile(0.75, points))
	if n := len(population); n > 1 {
		// Rounding hides the last bit, in which processors may differ.
		s.StdDev = math.Round(1e6*score(stat.StdDev(points, nil))) / 1e6
		alike := 0
		for _, count := range kinds {
			alike += count * (count - 1)
		}
		s.Diversity = 1 - float64(alike)/float64(n*(n-1))
	}
}

// quantile is the mean of the two samples around p, where p falls between two.
func quantile(p float64, sorted []float64) float64 {
	const nudge = 1e-9
	return (stat.Quantile(p, stat.Empirical, sorted, nil) + stat.Quantile(p+nudge, stat.Empirical, sorted, nil)) / 2
}
