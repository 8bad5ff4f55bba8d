package report

import (
	"strings"
	"testing"

	"brood/evolve"
	"brood/mutate/template"
)

func TestAnEstimatedScoreIsOneThatCanBe(t *testing.T) {
	marker := template.Marker{Numbers: []int{5, 6}, Start: -1}
	effect := evolve.Effect{Points: []evolve.Point{{Fitness: -20}, {First: 1, Last: 1, Fitness: 310}}}
	for areScores, want := range map[bool][2]float64{true: {0, 300}, false: {-20, 310}} {
		if points := describeMarker(marker, 0, effect, areScores).Points; [2]float64{points[0].Score, points[1].Score} != want {
			t.Errorf("got %v, want the scores %v", points, want)
		}
	}
}

func TestAGainTooSmallToShowIsCalledSo(t *testing.T) {
	for gain, isSlight := range map[float64]bool{0.02: true, 3: false} {
		if verdict := tuningVerdict(GroupDifference{Low: gain, High: gain}, nil); strings.Contains(verdict, "less than half a point") != isSlight {
			t.Errorf("a gain of %v gets %q", gain, verdict)
		}
	}
}
