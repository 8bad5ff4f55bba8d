package inspect

import (
	"fmt"
	"math"
	"slices"
	"sort"

	"brood/cmd/internal/chart"
	"brood/evolve"
)

// The plots of runs over time.

// A history is one run's, thinned.
type history struct {
	name, title string
	// hill and holdout are the same for two runs whose scores against those can be compared.
	hill, holdout  string
	rows           []evolve.Stats
	holdoutChanges []int
}

// A historyGroup is the runs on one side of a "vs", or all of them.
type historyGroup struct {
	name string
	runs []history
}

// A column takes one number from a generation's statistics, or NaN if it has none.
type column = func(evolve.Stats) float64

func orNaN(value *float64) float64 {
	if value == nil {
		return math.NaN()
	}
	return *value
}

// series leaves out the generations that lack the value. With low it is a band.
func (h history) series(name string, x, y, low column) chart.Series {
	s := chart.Series{Name: name}
	for _, row := range h.rows {
		if math.IsNaN(y(row)) {
			continue
		}
		if s.X, s.Y = append(s.X, x(row)), append(s.Y, y(row)); low != nil {
			s.Low = append(s.Low, low(row))
		}
	}
	return s
}

// axis returns a label and a measure for --x. Time has a unit that suits that many seconds.
func axis(name string, longest float64) (string, column) {
	seconds := func(unit float64) column {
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

// A curve is the main line of a plot.
type curve struct {
	name, label string
	value       column
}

var (
	holdoutCurve = curve{"holdout", "the champion's score against the holdout", func(s evolve.Stats) float64 { return orNaN(s.Holdout) }}
	curves       = map[string]curve{
		"fitness":   {"best", "score against the hill (0 to 300)", func(s evolve.Stats) float64 { return s.Best }},
		"diversity": {"diversity", "spread of scores against one opponent", func(s evolve.Stats) float64 { return s.Diversity }},
		"size":      {"size", "mean size", func(s evolve.Stats) float64 { return s.Size }},
	}
)

func (h history) last() evolve.Stats { return h.rows[len(h.rows)-1] }

func historyFigure(f plotFlags, groups []historyGroup) chart.Figure {
	var runs []history
	longest := 0.0
	for _, g := range groups {
		for _, h := range g.runs {
			runs, longest = append(runs, h), max(longest, h.last().Seconds)
		}
	}
	label, x := axis(f.along, longest)
	main, opponents, meaning := curves[f.kind], "hills", func(h history) string { return h.hill }
	byHoldout := f.kind == "fitness" && f.by == "holdout"
	if byHoldout {
		main, opponents, meaning = holdoutCurve, "holdouts", func(h history) string { return h.holdout }
	}
	figure := chart.Figure{Title: fmt.Sprintf("%d runs", len(runs)), XLabel: label, YLabel: main.label, WholeX: f.along == "generation"}
	if slices.ContainsFunc(runs, func(h history) bool { return meaning(h) != meaning(runs[0]) }) {
		figure.Title += ", which differ in their rules or " + opponents
	}
	switch first := runs[0]; {
	case len(groups) > 1:
		for _, g := range groups {
			figure.Series = append(figure.Series, g.medianAndBand(x, main.value)...)
		}
	case len(runs) > 1:
		for _, h := range runs {
			figure.Series = append(figure.Series, h.series(h.name, x, main.value, nil))
		}
	default:
		figure.Title, figure.Events = first.title, first.changes(x)
		figure.Series = []chart.Series{first.series(main.name, x, main.value, nil)}
		if byHoldout {
			figure.YLabel, figure.Series = "the champion's score (0 to 300)", append(figure.Series, first.besideHoldout(x)...)
		} else if f.kind == "fitness" {
			figure.Series = append(figure.Series, first.besideBest(x)...)
		}
	}
	figure.Series = slices.DeleteFunc(figure.Series, func(s chart.Series) bool { return len(s.X) == 0 })
	return figure
}

// besideHoldout is the holdout's interval, where it has one, and the champion's score against the hill.
func (h history) besideHoldout(x column) (all []chart.Series) {
	bound := func(side float64) column {
		return func(s evolve.Stats) float64 { return orNaN(s.Holdout) + side*s.HoldoutMargin }
	}
	if h.last().HoldoutMargin > 0 {
		all = append(all, h.series("its 95% interval", x, bound(1), bound(-1)))
	}
	hill := h.series("hill", x, evolve.Stats.ChampionScore, nil)
	hill.Dashed = true
	return append(all, hill)
}

// besideBest is the scores of the population, and the champion's fitness where that is something else.
func (h history) besideBest(x column) (all []chart.Series) {
	if slices.ContainsFunc(h.rows, func(s evolve.Stats) bool { return s.Fitness != s.Best }) {
		all = append(all, h.series("champion's fitness", x, func(s evolve.Stats) float64 { return s.Fitness }, nil))
	}
	return append(all, h.series("mean", x, func(s evolve.Stats) float64 { return s.Mean }, nil),
		h.series("middle half", x, func(s evolve.Stats) float64 { return s.Q3 }, func(s evolve.Stats) float64 { return s.Q1 }))
}

// changes marks where the hill or the holdout became another.
func (h history) changes(x column) (events []chart.Event) {
	for i, row := range h.rows[1:] {
		if row.Epoch != h.rows[i].Epoch {
			events = append(events, chart.Event{X: x(row), Name: fmt.Sprint("epoch ", row.Epoch)})
		} else if slices.Contains(h.holdoutChanges, row.Generation) {
			events = append(events, chart.Event{X: x(row), Name: "holdout changed"})
		}
	}
	return events
}

// medianAndBand covers the stretch that all of the group's runs have.
func (g historyGroup) medianAndBand(x, y column) []chart.Series {
	const steps = 200
	from, to := 0.0, math.Inf(1)
	for _, h := range g.runs {
		lacking := 0 // The holdout may have come late, or been taken away for a while.
		for i, row := range h.rows {
			if math.IsNaN(y(row)) {
				lacking = i + 1
			}
		}
		from, to = max(from, x(h.rows[lacking])), min(to, x(h.last()))
	}
	median, band := chart.Series{Name: fmt.Sprintf("%s: median of %d", g.name, len(g.runs))}, chart.Series{Name: "lowest to highest"}
	for step := range steps + 1 {
		at := from + max(to-from, 0)*float64(step)/steps
		var values []float64
		for _, h := range g.runs {
			later := sort.Search(len(h.rows), func(i int) bool { return x(h.rows[i]) > at })
			values = append(values, y(h.rows[later-1]))
		}
		slices.Sort(values)
		n := len(values)
		median.X, median.Y = append(median.X, at), append(median.Y, (values[(n-1)/2]+values[n/2])/2)
		band.X, band.Low, band.Y = median.X, append(band.Low, values[0]), append(band.Y, values[n-1])
	}
	return []chart.Series{median, band}
}
