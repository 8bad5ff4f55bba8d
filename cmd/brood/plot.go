package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"brood/cmd/brood/internal/chart"
	"brood/cmd/brood/internal/safefile"
	"brood/evolve"
)

func plotCommand() *cli.Command {
	return &cli.Command{
		Name:  "plot",
		Usage: "draw fitness over time",
		Description: examples("Draws in the terminal, unless -o names a picture.",
			"brood plot", "brood plot -o fitness.png --x time"),
		Flags: []cli.Flag{dbFlag(), outputFlag("write a png, svg or pdf `FILE`"),
			choiceFlag("x", "what runs along the bottom:", "generation", "battles", "time")},
		Action: withRun(drawPlot),
	}
}

func drawPlot(c *cli.Context, r run) error {
	path := c.String("output")
	kind := strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
	if c.IsSet("output") {
		if !slices.Contains([]string{"png", "svg", "pdf"}, kind) {
			return usagef("-o must end in .png, .svg or .pdf, and %q does not", path)
		}
		if err := checkOutput(path); err != nil {
			return err
		}
	}
	history, err := r.thinnedHistory()
	if err != nil {
		return err
	}
	figure := fitnessFigure(history, c.String("x"))
	figure.Title = fmt.Sprintf("%s: %s, seed %d", printable(filepath.Base(c.String("db"))), r.Setup.Game, r.Setup.Settings.Seed)
	if path == "" {
		say(c.App.Writer, "%s", figure.Text(min(cmp.Or(terminalWidth(c), 80), 140), colourful(c)))
		return nil
	}
	picture, err := figure.Picture(kind)
	if err != nil {
		return err
	}
	return safefile.Write(path, picture)
}

// thinnedHistory returns about as many generations as a picture can show.
func (r run) thinnedHistory() (history []evolve.Stats, err error) {
	const points = 1000
	last := r.Latest.Stats.Generation
	for i := range min(last, points) + 1 {
		stats, err := r.Stats(i * max(last, points) / points)
		if err != nil {
			return nil, err
		}
		history = append(history, stats)
	}
	return history, nil
}

func column(history []evolve.Stats, value func(evolve.Stats) float64) []float64 {
	values := make([]float64, len(history))
	for i, s := range history {
		values[i] = value(s)
	}
	return values
}

// axis returns a label and a measure for --x, in a unit that suits the last generation.
func axis(name string, last evolve.Stats) (string, func(evolve.Stats) float64) {
	seconds := func(unit float64) func(evolve.Stats) float64 {
		return func(s evolve.Stats) float64 { return s.Seconds / unit }
	}
	switch {
	case name == "generation":
		return name, func(s evolve.Stats) float64 { return float64(s.Generation) }
	case name == "battles":
		return "battles (millions)", func(s evolve.Stats) float64 { return float64(s.Battles) / 1e6 }
	case last.Seconds > 2*3600:
		return "time (hours)", seconds(3600)
	case last.Seconds > 3*60:
		return "time (minutes)", seconds(60)
	default:
		return "time (seconds)", seconds(1)
	}
}

func fitnessFigure(history []evolve.Stats, along string) chart.Figure {
	label, measure := axis(along, history[len(history)-1])
	x := column(history, measure)
	figure := chart.Figure{XLabel: label, YLabel: "score (0 to 300)", Series: []chart.Series{
		{Name: "best", X: x, Y: column(history, func(s evolve.Stats) float64 { return s.Best })},
		{Name: "mean", X: x, Y: column(history, func(s evolve.Stats) float64 { return s.Mean })},
		{Name: "middle half", X: x, Y: column(history, func(s evolve.Stats) float64 { return s.Q3 }),
			Low: column(history, func(s evolve.Stats) float64 { return s.Q1 })},
	}}
	if history[0].Holdout != nil {
		figure.Series = append(figure.Series, chart.Series{Name: "best, against the holdout", X: x, Dashed: true,
			Y: column(history, func(s evolve.Stats) float64 { return *s.Holdout })})
	}
	return figure
}
