package engine

// A Fitness turns a warrior's tallies into the number that a search selects by: the higher,
// the better. There is a tally and a weight above 0 for each opponent that the warrior has
// met. Early in a race those are only some, with a few battles each. A Fitness is called from
// many goroutines, and must always give the same number for the same tallies.
type Fitness func(tallies []Tally, weights []float64) float64

// ScorePoints is the fitness that is a score.
var ScorePoints = Points(3, 1, 0)

// Points returns the weighted mean of the points per 100 battles against each opponent.
func Points(win, draw, loss float64) Fitness {
	return func(tallies []Tally, weights []float64) float64 {
		if len(tallies) == 0 {
			return 0
		}
		// Every tally is scaled to the battles of the first, so that equal ones add up exactly. Each
		// product is rounded before it is added, since some processors would fuse the two steps.
		battles := float64(tallies[0].Battles())
		var sum, weight float64
		for i, t := range tallies {
			points := float64(win*float64(t.Wins)) + float64(draw*float64(t.Draws)) + float64(loss*float64(t.Losses))
			sum += float64(weights[i] * points * (battles / float64(t.Battles())))
			weight += weights[i]
		}
		return 100 * sum / (weight * battles)
	}
}

// Of applies the fitness to a tally for each opponent, leaving out those that were not met or do not count.
// Without weights each counts once.
func (f Fitness) Of(tallies []Tally, weights []float64) float64 {
	met, counted := make([]Tally, 0, len(tallies)), make([]float64, 0, len(tallies))
	for opponent, t := range tallies {
		weight := 1.0
		if weights != nil {
			weight = weights[opponent]
		}
		if t.Battles() > 0 && weight > 0 {
			met, counted = append(met, t), append(counted, weight)
		}
	}
	if len(met) == 0 {
		return 0
	}
	return f(met, counted)
}

var once = []float64{1}

// Alone applies the fitness to one tally.
func (f Fitness) Alone(t Tally) float64 { return f([]Tally{t}, once) }
