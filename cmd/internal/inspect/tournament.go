package inspect

import (
	"context"
	"fmt"
	"slices"

	"brood/cmd/internal/chart"
	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
	"brood/engine"
)

// tournamentGrid has each former champion's score against each other. Of more than most, it takes an even spread.
func (c commands) tournamentGrid(r report.Run, most int) (chart.Drawing, error) {
	champions, of, err := r.Champions(most)
	if err != nil {
		return nil, err
	}
	grid := chart.Grid{Title: r.Title() + ": each champion's score against each other", Across: "against", Down: "champion, since"}
	if of > most {
		grid.Title += fmt.Sprintf(" (%d of %d)", most, of)
	}
	var ids []uint64
	for _, s := range champions {
		ids = append(ids, s.Champion)
		grid.Columns = append(grid.Columns, fmt.Sprint("#", s.Champion))
		grid.Rows = append(grid.Rows, fmt.Sprintf("#%d, gen. %d", s.Champion, s.Generation))
	}
	tallies, err := c.roundRobin(r, ids)
	for _, row := range tallies {
		var scores []float64
		for _, tally := range row {
			scores = append(scores, tally.Score())
		}
		grid.Values = append(grid.Values, scores)
	}
	return grid, err
}

// roundRobin returns the tallies of some of a run's warriors against each other. It plays them, unless the run's tournament has.
func (c commands) roundRobin(r report.Run, ids []uint64) ([][]engine.Tally, error) {
	table := r.Latest.Tournament
	if r.Setup.Settings.Coevolve && !slices.ContainsFunc(ids, func(id uint64) bool { return table.Find(id) < 0 }) {
		tallies := make([][]engine.Tally, len(ids))
		for i, a := range ids {
			for _, b := range ids {
				tallies[i] = append(tallies[i], table.Between(table.Find(a), table.Find(b)))
			}
		}
		return tallies, nil
	}
	if err := r.NeedGame("its champions cannot fight"); err != nil {
		return nil, err
	}
	var warriors []engine.Warrior
	for _, id := range ids {
		m, err := r.Member(id)
		if err != nil {
			return nil, err
		}
		warriors = append(warriors, m.Warrior)
	}
	return terminal.Showing(c.Console, "Playing its champions against each other", func(ctx context.Context) ([][]engine.Tally, error) {
		return engine.NewPool(r.Game, c.Cores()).Matches(ctx, warriors, warriors)
	})
}
