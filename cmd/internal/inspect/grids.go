package inspect

import (
	"math"
	"slices"
	"strings"

	"brood/cmd/internal/chart"
	"brood/cmd/internal/report"
)

// The plots of where a run stands.

// nichesGrid has the first trait across and up to two more down. A cell shows the best score over the rest.
func nichesGrid(r report.Run) (chart.Drawing, error) {
	traits := r.Latest.Traits
	if len(traits) == 0 {
		return nil, r.NeedGame("it does not name its traits")
	}
	down := slices.Clone(traits[1:min(len(traits), 3)])
	slices.Reverse(down)
	grid := chart.Grid{Title: r.Title() + ": the best score in each niche", Across: traits[0].Name, Columns: traits[0].Levels, Rows: []string{""}}
	for _, trait := range down {
		var rows []string
		for _, outer := range grid.Rows {
			for _, level := range trait.Levels {
				rows = append(rows, strings.TrimPrefix(outer+", "+level, ", "))
			}
		}
		grid.Rows, grid.Down = rows, strings.TrimPrefix(grid.Down+", "+trait.Name, ", ")
	}
	for range grid.Rows {
		grid.Values = append(grid.Values, slices.Repeat([]float64{math.NaN()}, len(grid.Columns)))
	}
	for _, m := range r.Latest.Population {
		row := 0
		for i, trait := range down {
			row = row*len(trait.Levels) + m.Niche[len(down)-i]
		}
		if cell := &grid.Values[row][m.Niche[0]]; !(*cell > m.Score) {
			*cell = m.Score
		}
	}
	return grid, nil
}

func operatorsGrid(r report.Run) (chart.Drawing, error) {
	grid := chart.Grid{Title: r.Title() + ": what came of each operator's children", Across: "per cent, shaded within each column", Down: "operator",
		Columns: []string{"better", "neutral", "worse", "fatal"}, Decimals: 1, ByColumn: true}
	for _, o := range r.Operators() {
		grid.Rows = append(grid.Rows, o.Name)
		grid.Values = append(grid.Values, []float64{o.Percent(o.Better), o.Percent(o.Neutral),
			o.Percent(o.Alone - o.Better - o.Neutral - o.Fatal), o.Percent(o.Fatal)})
	}
	if grid.Rows == nil {
		return nil, r.NeedGame("it does not name its operators")
	}
	return grid, nil
}
