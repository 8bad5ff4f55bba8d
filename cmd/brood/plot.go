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
	if err := checkPicture(c); err != nil {
		return err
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
	return savePicture(path, drawing.Picture)
}

func pictureFormat(path string) string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
}

// checkPicture fails if -o is given, and a picture cannot be saved there.
func checkPicture(c *cli.Context) error {
	switch path := c.String("output"); {
	case !c.IsSet("output"):
		return nil
	case !slices.Contains([]string{"png", "svg", "pdf"}, pictureFormat(path)):
		return usagef("-o must end in .png, .svg or .pdf, and %q does not", path)
	default:
		return checkOutput(path)
	}
}

func savePicture(path string, draw func(format string) ([]byte, error)) error {
	picture, err := draw(pictureFormat(path))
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
			t.history, err = r.Thinned(0, r.Latest.Stats.Generation, 1000)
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
