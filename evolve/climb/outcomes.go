package climb

import "brood/engine"

// Outcomes are the fitness of a win, a draw and a loss.
type Outcomes struct{ Win, Draw, Loss float64 }

// OutcomesOf returns those of a fitness.
func OutcomesOf(f engine.Fitness) Outcomes {
	return Outcomes{f.Alone(engine.Tally{Wins: 1}), f.Alone(engine.Tally{Draws: 1}), f.Alone(engine.Tally{Losses: 1})}
}

// Range is the most by which one outcome is better than another.
func (o Outcomes) Range() float64 { return max(o.Win, o.Draw, o.Loss) - min(o.Win, o.Draw, o.Loss) }

// square is rounded before anything is added to it, since some processors would fuse the two steps.
func square(x float64) float64 { return float64(x * x) }

func (o Outcomes) mean(t engine.Tally) float64 {
	return (float64(o.Win*float64(t.Wins)) + float64(o.Draw*float64(t.Draws)) + float64(o.Loss*float64(t.Losses))) / float64(t.Battles())
}

// squares adds up those of the battles' differences from their mean.
func (o Outcomes) squares(t engine.Tally) float64 {
	w, d, l := float64(t.Wins), float64(t.Draws), float64(t.Losses)
	return (float64(w*d*square(o.Win-o.Draw)) + float64(w*l*square(o.Win-o.Loss)) + float64(d*l*square(o.Draw-o.Loss))) / (w + d + l)
}

// withEach adds one battle of each outcome, so that a few draws do not pass for certainty.
func withEach(t engine.Tally) engine.Tally {
	return engine.Sum(t, engine.Tally{Wins: 1, Draws: 1, Losses: 1})
}

// Variance is that of a fitness from sampled tallies, one for each opponent. Until there are a few battles against
// an opponent, it takes them to vary as those against all do.
func (o Outcomes) Variance(tallies []engine.Tally, weights []float64) float64 {
	const doubt = 2
	all := withEach(engine.Sum(tallies...))
	usual := o.squares(all) / float64(all.Battles())
	var sum, met float64
	for opponent, t := range tallies {
		if n := float64(t.Battles()); n > 0 {
			sum += square(weights[opponent]) * (o.squares(t) + float64(doubt*usual)) / (n - 1 + doubt) / n
			met += weights[opponent]
		}
	}
	if met == 0 {
		return usual
	}
	return sum / square(met)
}

// Worth is what a battle tells for its time, against an opponent that has given this tally: the variance of its outcome, over its effort.
func (o Outcomes) Worth(t engine.Tally) float64 {
	return o.squares(withEach(t)) / float64(Effort(withEach(t)))
}

// Effort stands for the time that battles take. A draw takes about three times as long as a win.
func Effort(t engine.Tally) int { return t.Battles() + 2*t.Draws }
