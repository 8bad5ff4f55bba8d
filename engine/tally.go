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
