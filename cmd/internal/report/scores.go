package report

import (
	"context"
	"time"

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

// A TuningGain is what a tuning's new values are worth: their difference from the old against the hill.
type TuningGain struct {
	Difference
	// Strangers is that against the holdout, if there is one.
	Strangers *GroupDifference `json:"strangers,omitempty"`
	Verdict   string           `json:"verdict"`
}

// MeasureTuning plays a tuning's start and its champion, at placements that it was not tuned on. It ends by a time, unless that is zero.
func MeasureTuning(ctx context.Context, game engine.Game, workers int, hill evolve.Benchmark, holdout []engine.Entrant, pair [2]engine.Warrior, by time.Time) (TuningGain, error) {
	var gain TuningGain
	report, parts := engine.Progress(ctx), 1+min(len(holdout), 1)
	compare := func(part int, b evolve.Benchmark) (Difference, error) {
		ctx := engine.WithProgress(ctx, func(done, total int) { report(part*total+done, parts*total) })
		end := by
		if !by.IsZero() && part+1 < parts { // The strangers get a quarter of the time.
			end = by.Add(-time.Until(by) / 4)
		}
		results, err := measure.PlayUnseen(ctx, game, workers, b, pair[:], end)
		if err != nil {
			return Difference{}, err
		}
		return DifferenceOf(measure.Pair{Old: results[0], New: results[1]}, b), nil
	}
	var err error
	if gain.Difference, err = compare(0, hill); err == nil && len(holdout) > 0 {
		var strangers Difference
		strangers, err = compare(1, evolve.NewBenchmark(holdout, nil))
		strangers.Name, gain.Strangers = "strangers", &strangers.GroupDifference
	}
	gain.Verdict = tuningVerdict(gain.GroupDifference, gain.Strangers)
	return gain, err
}

func tuningVerdict(onHill GroupDifference, strangers *GroupDifference) string {
	verdict := "The new values are better against the hill"
	if onHill.High < 0 {
		return "At these placements the new values are worse against the hill, so keep your own."
	} else if onHill.Low <= 0 {
		verdict = "The new values won the title, but these placements alone do not show that they are better against the hill"
	} else if onHill.High < 0.5 {
		verdict = "The new values are better against the hill, but by less than half a point"
	}
	switch {
	case strangers == nil:
		return verdict + "."
	case strangers.Low > 0:
		return verdict + ". Against strangers they are better."
	case strangers.High < 0:
		return verdict + ". Against strangers they are worse, so use them only where you will meet this hill."
	}
	return verdict + ". Against strangers they make no clear difference."
}
