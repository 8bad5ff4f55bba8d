package workbench

import (
	"context"
	"slices"

	"brood/cmd/internal/explain"
	"brood/engine"
)

// An explanation is from so many battles of each match. Traced of them were followed step by step.
type explanation struct {
	explain.Trace
	Battles int `json:"battles"`
	Of      int `json:"of"`
}

// estimateBattles is how many battles of each match are played, unless the whole is asked for.
const estimateBattles = 8

// explainWarrior gives a gradual question rougher estimates on the way.
func explainWarrior(ctx context.Context, a *arena) (any, error) {
	const mostSize = 500
	subject, hill, err := a.againstHill(1)
	if err != nil {
		return nil, err
	}
	if subject[0].Size() > mostSize {
		return nil, badRequest(`the workbench explains warriors of up to size %d; "brood explain" takes larger ones`, mostSize)
	}
	whole := 2 * len(a.game.Starts())
	last, rougher := min(estimateBattles, whole), 2
	if a.Whole {
		last, rougher = whole, 4*estimateBattles
	}
	stages := []int{last}
	if a.Gradual && 2*rougher < last {
		stages = []int{rougher, last}
	}

	study := explain.Study{Game: a.plays(), Genetics: a.game.Genetics, Pool: engine.NewPool(a.plays(), a.bench.workers), Opponents: hill.Opponents, Groups: hill.Groups}
	var answer explanation
	const tracing, mutating = 1, 9 // about their shares of a stage's time
	var work stretches
	for _, battles := range stages {
		work.all += battles * (tracing + mutating)
	}
	for i, battles := range stages {
		if i > 0 {
			a.estimated(answer)
		}
		if study.Battles = battles; battles == whole {
			study.Battles = 0
		}
		trace, err := study.Trace(work.next(ctx, battles*tracing), subject[0])
		if err != nil {
			return nil, err
		}
		if a.markers(a.Warriors[0]) == nil {
			trace.Locate(a.plays(), a.Warriors[0])
		}
		if i == 0 && a.Gradual && !a.Whole { // How it wins and loses is known long before its tokens are.
			a.estimated(explanation{trace, battles, whole})
		}
		trace.Lines, err = study.Mutate(work.next(ctx, battles*mutating), subject[0], slices.Clone(trace.Lines))
		if err != nil {
			return nil, err
		}
		answer = explanation{trace, battles, whole}
	}
	return answer, nil
}

// stretches are the parts of some work, which report their progress as that of the whole.
type stretches struct{ begun, all int }

func (s *stretches) next(ctx context.Context, length int) context.Context {
	report, first := engine.Progress(ctx), s.begun
	s.begun += length
	return engine.WithProgress(ctx, func(done, total int) { report(first*total+length*done, s.all*total) })
}
