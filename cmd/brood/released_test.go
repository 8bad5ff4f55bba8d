package main

import (
	"path/filepath"
	"slices"
	"testing"

	"brood/engine"
	"brood/evolve"
)

// A resumed run races children against the marks and niches that it stored.
func TestReleasedRunsStillMeanTheSame(t *testing.T) {
	paths, _ := filepath.Glob("testdata/runs/*.db")
	if len(paths) == 0 {
		t.Fatal("there are no runs")
	}
	for _, path := range paths {
		err := readRun(path, func(r run) error {
			settings, stored := r.Setup.Settings, r.Latest.Population[0]
			settings.Children = 1
			breeder, _ := evolve.New(evolve.Problem{Game: r.game, Genetics: r.game.genetics, Hill: engine.Warriors(r.Setup.Hill)}, settings, 1)
			g, err := breeder.Found(t.Context(), []engine.Entrant{stored.Entrant})
			if err != nil {
				return err
			}
			if now := g.Population[0]; !slices.Equal(now.Marks, stored.Marks[:len(now.Marks)]) || !slices.Equal(now.Niche, stored.Niche) {
				t.Errorf("%s has the marks %v and the niche %v, which are now %v and %v", path, stored.Marks, stored.Niche, now.Marks, now.Niche)
			}
			return nil
		})
		if err != nil {
			t.Error(err)
		}
	}
}
