package engine

// A Tally counts battles from one warrior's side.
type Tally struct {
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

// Sum adds tallies up.
func Sum(tallies ...Tally) Tally {
	var sum Tally
	for _, t := range tallies {
		sum.Wins += t.Wins
		sum.Draws += t.Draws
		sum.Losses += t.Losses
	}
	return sum
}

// Battles is the number of battles counted.
func (t Tally) Battles() int { return t.Wins + t.Draws + t.Losses }

// Points gives 3 for a win and 1 for a draw.
func (t Tally) Points() int { return 3*t.Wins + t.Draws }

// Score is the points per 100 battles, from 0 to 300.
func (t Tally) Score() float64 {
	if t.Battles() == 0 {
		return 0
	}
	return float64(100*t.Points()) / float64(t.Battles())
}

// ScoreVariance is the square of the score's standard error, if the battles are a small sample of many.
// It allows for a win and a loss that were not seen, so that a few equal outcomes do not pass for certainty.
func (t Tally) ScoreVariance() float64 {
	wins, n := t.Wins+1, float64(t.Battles()+2)
	mean := float64(300*wins+100*t.Draws) / n
	meanSquare := float64(9*wins+t.Draws) * 100 * 100 / n
	return (meanSquare - float64(mean*mean)) / float64(max(t.Battles(), 1))
}
