package main

import (
	"context"
	"fmt"
	"math"

	"brood/engine"
)

// confirm scores a warrior at starts that it was not bred on, and words the
// result. It returns "" for a game whose matches play every start.
func (g *game) confirm(ctx context.Context, workers int, w engine.Warrior, hill []engine.Entrant) (string, error) {
	sampled, ok := g.Game.(engine.Sampled)
	if !ok {
		return "", nil
	}
	unseen, ok := sampled.Unseen()
	if !ok {
		return "", nil
	}
	tallies, err := engine.NewPool(unseen, workers).Matches(ctx, []engine.Warrior{w}, engine.Warriors(hill))
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("At %d placements that it was not bred on, it scores %.1f +/- %.1f (95%%).",
		tallies[0][0].Battles(), engine.Sum(tallies[0]...).Score(), margin(tallies[0])), nil
}

// margin is half the width of a 95% confidence interval for the score, taking
// each opponent's battles as a random sample of its placements.
func margin(tallies []engine.Tally) float64 {
	variance := 0.0
	for _, t := range tallies {
		n, mean := float64(t.Battles()), t.Score()/100
		variance += (float64(9*t.Wins+t.Draws) - n*mean*mean) / (n - 1) / n
	}
	return 1.96 * 100 * math.Sqrt(max(variance, 0)) / float64(len(tallies))
}
