package report

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"brood/cmd/internal/terminal"
	"brood/engine"
	"brood/store"
)

// Status is the JSON of where a run stands.
func (r Run) Status() (map[string]any, error) {
	g, stats := r.Latest, r.Latest.Stats
	gains, err := r.Gains()
	if err != nil {
		return nil, err
	}
	descent, err := r.Descent()
	tuning, tuningErr := r.Tuning()
	trend, trendErr := r.Trend(gains)
	status := map[string]any{
		"game": r.Setup.Game, "generation": stats.Generation, "battles": stats.Battles, "seconds": stats.Seconds,
		"running": r.Running(), "finished": g.Finished, "best": r.Describe(g.Best()), "champion": r.Describe(g.Champion()),
		"hall": len(g.League), "league": r.League(), "stats": stats, "population": len(g.Population),
		"settings": r.Settings(), "hill": engine.Names(r.Setup.Hill), "holdout": engine.Names(r.Setup.Holdout), "created": r.Setup.Created,
		"epoch": stats.Epoch, "epochs": r.Epochs(), "last_gain": g.LastGain, "recent_gain": gains.Recent, "founders": descent,
		"without_founder": r.withoutFounder(), "trend": trend.Name, "advice": trend.Advice, "tournament": r.Contestants(),
		"holdout_battles": g.Holdout.Battles, "holdout_changes": append([]int{}, r.Setup.HoldoutChanges...),
	}
	if len(r.Setup.Weights) > 0 {
		status["weights"] = r.Setup.Weights
	}
	if tuning != nil {
		status["tuning"] = tuning
	}
	live := r.Live()
	if left, ok := live.Left(); ok {
		status["seconds_left"] = left.Seconds()
	}
	status["suspended"] = live.Silent
	if live.Workers != nil {
		status["workers"] = live.Workers
	}
	return status, errors.Join(err, tuningErr, trendErr)
}

// An Epoch is a stretch of a run with one hill.
type Epoch struct {
	Epoch      int    `json:"epoch"`
	Generation int    `json:"generation"`
	Change     string `json:"change"`
}

// Epochs lists those after the first.
func (r Run) Epochs() []Epoch {
	reports := []Epoch{}
	for i, e := range r.Setup.Epochs {
		reports = append(reports, Epoch{i + 1, e.Generation, DescribeEpoch(e)})
	}
	return reports
}

// DescribeEpoch says what it changed.
func DescribeEpoch(e store.Epoch) string {
	var changes []string
	tell := func(format string, texts []store.Text) {
		var names []string
		for _, t := range texts {
			names = append(names, t.Name)
		}
		if names != nil {
			changes = append(changes, fmt.Sprintf(format, terminal.SomeOf(names)))
		}
	}
	tell("%s left the hill", e.Dropped)
	tell("%s joined the hill", e.Added)
	tell("%s joined the population", e.Newcomers)
	if len(e.Weights) > 0 {
		changes = append(changes, DescribeWeights(e.Weights))
	}
	for _, flag := range slices.Sorted(maps.Keys(e.Steering)) {
		changes = append(changes, "--"+flag+" "+cmp.Or(terminal.SomeOf(e.Steering[flag]), "none"))
	}
	return strings.Join(changes, "; ")
}

// DescribeWeights says how many times each opponent or group counts.
func DescribeWeights(weights map[string]float64) string {
	var all []string
	for _, name := range slices.Sorted(maps.Keys(weights)) {
		all = append(all, fmt.Sprintf("%s counts %g times", name, weights[name]))
	}
	return strings.Join(all, ", ")
}
