package progress

import (
	"strings"
	"testing"
	"time"

	"brood/evolve"
	"brood/store/driver"
)

func TestLineCountsDownToTheFirstLimit(t *testing.T) {
	first, s := evolve.Stats{Generation: 10, Battles: 1e6}, evolve.Stats{Generation: 20, Score: new(200.04), Holdout: new(99.0), Battles: 31e6, Seconds: 10}
	for limits, want := range map[driver.Limits]string{
		{Generation: new(50)}: "30s",
		{Generation: new(50), Deadline: time.Now().Add(time.Hour)}: "30s",
		{Generation: new(50), Battles: 46e6}:                       "5s",
		{Generation: new(50), Deadline: time.Now()}:                "0s",
	} {
		left, _ := limits.Left(first, s)
		got := describeGeneration(first, s, left)
		if want := "generation 20  holdout 99.0  hill 200.0  3.0M battles/s  " + want + " left"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestATaskEstimatesTheRest(t *testing.T) {
	if got, want := describeTask("Scoring", 0.25, 10*time.Second), "Scoring: 25%, about 30s left"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestATaskWithinAnotherIsNotShown(t *testing.T) {
	t.Parallel()
	var outer, inner strings.Builder
	ctx, whole := Start(t.Context(), &outer, "All")
	_, part := Start(Enclosing(ctx), &inner, "One")
	time.Sleep(2 * quiet)
	part.End()
	whole.End()
	if outer.String() != "All\n" || inner.Len() > 0 {
		t.Errorf("they show %q and %q", &outer, &inner)
	}
}
