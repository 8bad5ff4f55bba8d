package evolve

import (
	"math"

	"brood/engine"
)

// What follows from a sample of battles: a fitness, and how far that may be out.

// pool adds up the population's tallies against each opponent, where they are of this hill and league.
func (s *step) pool() {
	s.pooled = make([]engine.Tally, len(s.training.Opponents))
	for _, m := range s.next.Population {
		for opponent, tally := range m.Training[:min(len(m.Training), len(s.pooled))] {
			s.pooled[opponent] = engine.Sum(s.pooled[opponent], tally)
		}
	}
}

// estimate is the fitness of tallies, less how much easier than all the population finds the opponents that were met.
func (s *step) estimate(tallies []engine.Tally) float64 {
	met := make([]engine.Tally, len(s.pooled))
	for opponent, t := range tallies {
		if t.Battles() > 0 {
			met[opponent] = s.pooled[opponent]
		}
	}
	if engine.Sum(met...).Battles() == 0 {
		return s.fitness(tallies)
	}
	return s.fitness(tallies) - (s.fitness(met) - s.fitness(s.pooled))
}

// standardError is that of a fitness from these tallies. It takes the battles as independent, and the variance
// against an opponent as that against all, until there are a few battles to show otherwise.
func (s *step) standardError(tallies []engine.Tally) float64 {
	const doubt = 2
	overall := s.variance(engine.Sum(tallies...))
	var sum, weights float64
	for opponent, t := range tallies {
		if n, weight := float64(t.Battles()), s.training.weight(opponent); n > 0 {
			variance := (s.squares(t) + float64(doubt*overall)) / (n - 1 + doubt)
			sum, weights = sum+float64(weight*weight*variance/n), weights+weight
		}
	}
	if weights == 0 {
		return math.Sqrt(overall)
	}
	return math.Sqrt(sum) / weights
}

// variance is that of one battle. One of each outcome is added, so that a few draws do not pass for certainty.
func (s *step) variance(t engine.Tally) float64 {
	t = engine.Sum(t, engine.Tally{Wins: 1, Draws: 1, Losses: 1})
	return s.squares(t) / float64(t.Battles())
}

// squares adds up the squares of the battles' differences from their mean.
func (s *step) squares(t engine.Tally) float64 {
	var sum, sumOfSquares float64
	for i, n := range [...]int{t.Wins, t.Draws, t.Losses} {
		sum += float64(float64(n) * s.outcomes[i])
		sumOfSquares += float64(float64(n) * s.outcomes[i] * s.outcomes[i])
	}
	return max(sumOfSquares-sum*sum/float64(t.Battles()), 0)
}
