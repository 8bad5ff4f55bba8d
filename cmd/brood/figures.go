package main

import (
	"fmt"
	"math"
	"slices"

	"brood/cmd/brood/internal/chart"
	"brood/evolve"
)

// What each kind of plot shows.

// A track is one run's history.
type track struct {
	name, title, meaning string
	coevolved            bool
	history              []evolve.Stats
}

func (t track) column(value func(evolve.Stats) float64) []float64 {
	values := make([]float64, len(t.history))
	for i, s := range t.history {
		values[i] = value(s)
	}
	return values
}

// axis returns a label and a measure for --x. Time has a unit that suits that many seconds.
func axis(name string, longest float64) (string, func(evolve.Stats) float64) {
	seconds := func(unit float64) func(evolve.Stats) float64 {
		return func(s evolve.Stats) float64 { return s.Seconds / unit }
	}
	switch {
	case name == "generation":
		return name, func(s evolve.Stats) float64 { return float64(s.Generation) }
	case name == "battles":
		return "battles (millions)", func(s evolve.Stats) float64 { return float64(s.Battles) / 1e6 }
	case longest > 2*3600:
		return "time (hours)", seconds(3600)
	case longest > 3*60:
		return "time (minutes)", seconds(60)
	default:
		return "time (seconds)", seconds(1)
	}
}

func historyFigure(kind, along string, tracks []track) chart.Figure {
	longest := 0.0
	for _, t := range tracks {
		longest = max(longest, t.history[len(t.history)-1].Seconds)
	}
	label, measure := axis(along, longest)
	figure := chart.Figure{Title: tracks[0].title, XLabel: label, YLabel: "score (0 to 300)"}
	name, value := "best", func(s evolve.Stats) float64 { return s.Best }
	switch kind {
	case "diversity":
		figure.YLabel, name, value = "spread of scores against one opponent", kind, func(s evolve.Stats) float64 { return s.Diversity }
	case "size":
		figure.YLabel, name, value = "mean size", kind, func(s evolve.Stats) float64 { return s.Size }
	}
	for _, t := range tracks {
		if len(tracks) > 1 {
			figure.Title, name = fmt.Sprintf("%d runs", len(tracks)), t.name
		}
		if slices.ContainsFunc(tracks, func(other track) bool { return other.meaning != t.meaning }) {
			figure.Title += ", which differ in their rules or hills"
		}
		x := t.column(measure)
		figure.Series = append(figure.Series, chart.Series{Name: name, X: x, Y: t.column(value)})
		if kind == "fitness" && t.coevolved && len(tracks) == 1 {
			figure.Series = append(figure.Series, chart.Series{Name: "champion's fitness", X: x,
				Y: t.column(func(s evolve.Stats) float64 { return s.Fitness })})
		}
		if kind == "fitness" && t.history[0].Holdout != nil {
			figure.Series = append(figure.Series, chart.Series{Name: "holdout", X: x, Dashed: true,
				Y: t.column(func(s evolve.Stats) float64 { return *s.Holdout })})
		}
		if kind == "fitness" && len(tracks) == 1 {
			figure.Series = append(figure.Series,
				chart.Series{Name: "mean", X: x, Y: t.column(func(s evolve.Stats) float64 { return s.Mean })},
				chart.Series{Name: "middle half", X: x, Y: t.column(func(s evolve.Stats) float64 { return s.Q3 }),
					Low: t.column(func(s evolve.Stats) float64 { return s.Q1 })})
		}
	}
	return figure
}

// nichesGrid has the first trait across and the next two down. A cell shows the
// best score over the rest.
func (r run) nichesGrid(title string) chart.Grid {
	traits := evolve.Traits(r.game.genetics)
	across, inner, outer := traits[0], traits[1], traits[2]
	grid := chart.Grid{Title: title + ": the best score in each niche", Across: across.Name, Down: outer.Name + ", " + inner.Name, Columns: across.Levels}
	for _, a := range outer.Levels {
		for _, b := range inner.Levels {
			grid.Rows, grid.Values = append(grid.Rows, a+", "+b), append(grid.Values, slices.Repeat([]float64{math.NaN()}, len(across.Levels)))
		}
	}
	for _, m := range r.Latest.Population {
		if cell := &grid.Values[m.Niche[2]*len(inner.Levels)+m.Niche[1]][m.Niche[0]]; !(*cell > m.Tally.Score()) {
			*cell = m.Tally.Score()
		}
	}
	return grid
}

func (r run) operatorsGrid(title string) chart.Grid {
	grid := chart.Grid{Title: title + ": what came of each operator's children", Across: "per cent, shaded within each column", Down: "operator",
		Columns: []string{"better", "neutral", "worse", "fatal"}, Decimals: 1, ByColumn: true}
	for _, o := range r.Operators() {
		grid.Rows = append(grid.Rows, o.Name)
		grid.Values = append(grid.Values, []float64{o.Percent(o.Better), o.Percent(o.Neutral),
			o.Percent(o.Alone - o.Better - o.Neutral - o.Fatal), o.Percent(o.Fatal)})
	}
	return grid
}
