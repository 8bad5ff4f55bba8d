package tournament

import (
	"math"
	"slices"
	"testing"
)

// Paper beats stones, scissors beat paper, and stones beat scissors. Six of the contestants are stones.
func TestNearCopiesShareAVote(t *testing.T) {
	const paper, scissors = 7, 8
	w := newWorld(t, 1, 1, true, func(a, b int) float64 {
		switch {
		case b < 0 || a < paper:
			return 0.5
		case a == paper || b == paper:
			return 0.9
		}
		return 0.1
	})
	w.enter("", 1, 2, 3, 4, 5, 6, paper, scissors)
	w.referee.Rate(&w.table)
	for _, row := range w.table.Rows {
		if math.Abs(row.Rating-150) > 8 {
			t.Errorf("#%d has the rating %.1f, and the vote %.2f", row.ID, row.Rating, row.Vote)
		}
	}
	if rows, _ := w.referee.League(&w.table); len(rows) != 3 {
		t.Errorf("the league has the rows %v", rows)
	}
}

func TestBeatenOpponentsDoNotDecide(t *testing.T) {
	const open = 3 // of 50 opponents
	w := newWorld(t, 1, 50, true, func(a, b int) float64 {
		switch {
		case b < -open:
			return []float64{1, 0.95}[a-1]
		case b < 0:
			return []float64{0.4, 0.6}[a-1]
		}
		return 0.5
	})
	w.enter("", 1, 2)
	if verdict, err := w.referee.Decide(&w.table, 0); err != nil || verdict.Champion != 2 {
		t.Errorf("got %+v, %v", verdict, err)
	}
}

func TestTheLeagueLeavesOutTheBeatenAndWeighsNoMoreThanTheHill(t *testing.T) {
	w := newWorld(t, 1, 1, true, func(a, b int) float64 {
		if b == 1 {
			return 1
		}
		return []float64{0.1, 0.9, 0.5}[(a+b+3)%3]
	})
	w.enter("", 1, 2, 3, 4, 5, 6, 7, 8, 9)
	w.table.Rows[0].Results[0].Wins, w.table.Rows[0].Results[0].Losses = 0, 200
	w.referee.Rate(&w.table)
	rows, weights := w.referee.League(&w.table)
	if len(rows) < 3 || slices.Contains(rows, 0) || math.Abs(sum(weights)-1) > 1e-9 {
		t.Errorf("the league has the rows %v, with the weights %v", rows, weights)
	}
}
