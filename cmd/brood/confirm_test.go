package main

import (
	"math"
	"testing"

	"brood/engine"
)

func TestMargin(t *testing.T) {
	// Half wins and half losses have a variance of 2.25 points, and all draws none.
	got, want := margin([]engine.Tally{{Wins: 50, Losses: 50}, {Draws: 100}}), 1.96*100*math.Sqrt(2.25/99)/2
	if math.Abs(got-want) > 1e-9 {
		t.Errorf("got %v, want %v", got, want)
	}
}
