package report

import (
	"brood/cmd/internal/measure"
	"brood/engine"
	"brood/evolve"
)

// A GroupScore is a warrior's against one group of a hill.
type GroupScore struct {
	Result
	Margin float64 `json:"margin"`
}

// GroupScores has one for each of the benchmark's groups.
func GroupScores(r measure.Result, b evolve.Benchmark) []GroupScore {
	scores := []GroupScore{}
	for _, group := range measure.Groups(b) {
		var sum engine.Tally
		for o, tally := range r.Tallies {
			if b.Groups[o] == group {
				sum = engine.Sum(sum, tally)
			}
		}
		score := r.Score(group)
		scores = append(scores, GroupScore{Result{group, score.Value, sum}, score.Margin})
	}
	return scores
}

// A Difference is between two warriors' scores, in all and by group.
type Difference struct {
	GroupDifference
	Groups     []GroupDifference `json:"groups"`
	Placements int               `json:"placements"`
	Battles    int               `json:"battles"`
}

// A GroupDifference is the new score less the old, with its 95% interval.
type GroupDifference struct {
	Name       string  `json:"name,omitempty"`
	Old        float64 `json:"old"`
	New        float64 `json:"new"`
	Difference float64 `json:"difference"`
	Low        float64 `json:"low"`
	High       float64 `json:"high"`
	Differ     bool    `json:"differ"`
}

// DifferenceOf describes a pair that has played the benchmark.
func DifferenceOf(p measure.Pair, b evolve.Benchmark) Difference {
	within := func(group string) GroupDifference {
		d := p.Difference(group)
		return GroupDifference{group, p.Old.Score(group).Value, p.New.Score(group).Value, d.Value, d.Value - d.Margin, d.Value + d.Margin, d.Differs()}
	}
	d := Difference{within(""), []GroupDifference{}, 2 * p.Starts(), p.Battles()}
	for _, group := range measure.Groups(b) {
		d.Groups = append(d.Groups, within(group))
	}
	return d
}
