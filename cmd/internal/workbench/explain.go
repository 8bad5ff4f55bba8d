package workbench

import (
	"context"

	"brood/cmd/internal/explain"
	"brood/engine"
)

// An explanation is from so many battles of each match. Traced of them were followed step by step.
type explanation struct {
	Lines   []explain.Line `json:"lines"`
	Battles int            `json:"battles"`
	Of      int            `json:"of"`
	Traced  int            `json:"traced"`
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

	study := explain.Study{Game: a.game.Game, Genetics: a.game.Genetics, Pool: engine.NewPool(a.game, a.site.Workers), Opponents: hill.Opponents}
	var answer explanation
	played, all := 0, 0
	for _, battles := range stages {
		all += battles
	}
	for i, battles := range stages {
		if i > 0 {
			a.estimated(answer)
		}
		study.Battles = battles % whole // 0 is all.
		// Tracing counts as the first tenth of a stage.
		lines, err := study.Trace(part(ctx, 10*played, battles, 10*all), subject[0])
		if err == nil {
			lines, err = study.Mutate(part(ctx, 10*played+battles, 9*battles, 10*all), subject[0], lines)
		}
		if err != nil {
			return nil, err
		}
		answer, played = explanation{lines, battles, whole, study.Traced()}, played+battles
	}
	return answer, nil
}

// part returns a context for a stretch of ctx's work, which begins at first and has that length, out of all.
func part(ctx context.Context, first, length, all int) context.Context {
	report := engine.Progress(ctx)
	return engine.WithProgress(ctx, func(done, total int) { report(first*total+length*done, all*total) })
}
