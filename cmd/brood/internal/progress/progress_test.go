package progress

import (
	"testing"
	"time"

	"brood/evolve"
)

func TestLineCountsDownToTheFirstLimit(t *testing.T) {
	first, s := evolve.Stats{Generation: 10, Battles: 1e6}, evolve.Stats{Generation: 20, Best: 200.04, Mean: 99, Battles: 31e6}
	began := time.Unix(1000, 0)
	now := began.Add(10 * time.Second)
	for limit, left := range map[Limit]string{
		{Generation: -1}: "",
		{Generation: 50}: "  30s left",
		{Generation: 50, Deadline: now.Add(time.Hour)}:   "  30s left",
		{Generation: 50, Deadline: now.Add(time.Second)}: "  1s left",
		{Generation: -1, Deadline: now.Add(time.Hour)}:   "  1h0m0s left",
	} {
		got := line(first, s, now.Sub(began), limit.Left(first, s, began, now))
		if want := "generation 20  best 200.0  mean 99.0  3.0M battles/s" + left; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
