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
)

func plotCommand() *cli.Command {
	return &cli.Command{
		Name:      "plot",
		Usage:     "draw fitness over time, and other views of runs",
		ArgsUsage: "[RUN...]",
		Description: examples("Draws in the terminal, unless -o names a picture. Several runs are overlaid.",
			"brood plot", "brood plot -o fitness.png --x time", "brood plot --kind niches", "brood plot a.db b.db --x battles"),
		Flags: []cli.Flag{pathsFlag("db", "`FILE` a run, in place of brood.db"), outputFlag("write a png, svg or pdf `FILE`"),
			choiceFlag("kind", "what to draw:", "fitness", "diversity", "size", "niches", "operators"),
			choiceFlag("x", "what runs along the bottom:", "generation", "battles", "time")},
		Action: drawPlot,
	}
}

func drawPlot(c *cli.Context) error {
	path := c.String("output")
	format := strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
	if c.IsSet("output") {
		if !slices.Contains([]string{"png", "svg", "pdf"}, format) {
			return usagef("-o must end in .png, .svg or .pdf, and %q does not", path)
		}
		if err := checkOutput(path); err != nil {
			return err
		}
	}
	runs := slices.Concat(c.StringSlice("db"), c.Args().Slice())
	if len(runs) == 0 {
		runs = []string{standardDB}
	}
	drawing, err := chosenDrawing(c.String("kind"), c.String("x"), runs)
	if err != nil {
		return err
	}
	if path == "" {
		say(c.App.Writer, "%s", drawing.Text(min(cmp.Or(terminalWidth(c), 80), 140), colourful(c)))
		return nil
	}
	picture, err := drawing.Picture(format)
	if err != nil {
		return err
	}
	return safefile.Write(path, picture)
}

func chosenDrawing(kind, along string, paths []string) (drawing chart.Drawing, err error) {
	view, ofOneRun := map[string]func(run, string) chart.Grid{"niches": run.nichesGrid, "operators": run.operatorsGrid}[kind]
	if ofOneRun && len(paths) > 1 {
		return nil, usagef("--kind %s shows one run, not %d", kind, len(paths))
	}
	var tracks []track
	for _, path := range paths {
		err := readRun(path, func(r run) (err error) {
			t := track{name: printable(path), meaning: r.meaning(r.Setup.Hill), coevolved: r.Setup.Settings.Coevolve,
				title: fmt.Sprintf("%s: %s, seed %d", printable(filepath.Base(path)), r.Setup.Game, r.Setup.Settings.Seed)}
			if ofOneRun {
				drawing = view(r, t.title)
				return nil
			}
			t.history, err = r.thinnedHistory()
			tracks = append(tracks, t)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	if !ofOneRun {
		drawing = historyFigure(kind, along, tracks)
	}
	return drawing, nil
}
