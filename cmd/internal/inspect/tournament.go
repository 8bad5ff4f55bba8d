package inspect

import (
	"context"
	"fmt"
	"slices"

	"brood/cmd/internal/chart"
	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
	"brood/engine"
	"brood/evolve"
)

// tournamentGrid has each former champion's score against each other. Of more than most, it takes an even spread.
func (c commands) tournamentGrid(r report.Run, most int) (chart.Drawing, error) {
	var all []evolve.Stats // of the generation in which each first had the title
	crowned := map[uint64]bool{}
	err := r.History(func(s evolve.Stats) {
		if !crowned[s.Champion] {
			all, crowned[s.Champion] = append(all, s), true
		}
	})
	if err != nil {
		return nil, err
	}
	grid := chart.Grid{Title: r.Title() + ": each champion's score against each other", Across: "against", Down: "champion, since"}
	if len(all) > most {
		grid.Title += fmt.Sprintf(" (%d of %d)", most, len(all))
	}
	var ids []uint64
	for _, i := range report.Spread(0, len(all)-1, most-1) {
		ids = append(ids, all[i].Champion)
	}
	if !slices.Contains(ids, r.Latest.Stats.Champion) { // A former one has the title again.
		ids[len(ids)-1] = r.Latest.Stats.Champion
	}
	all = slices.DeleteFunc(all, func(s evolve.Stats) bool { return !slices.Contains(ids, s.Champion) })
	for i, s := range all {
		ids[i] = s.Champion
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
