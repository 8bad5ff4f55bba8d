package app

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/chart"
	"brood/cmd/internal/safefile"
	"brood/evolve"
)

type plotFlags struct {
	dbs             []string
	output          *string
	kind, along, by string
}

func (c *console) plotCommand() command {
	var f plotFlags
	return command{
		name:  "plot",
		usage: "draw fitness over time, and other views of runs",
		args:  "[RUN... [vs RUN...]]",
		description: examples("Draws the champion's score against the holdout, with the hill beside it, in the terminal unless -o names a picture. Several runs are overlaid, and a folder stands for "+
			"those in it. With vs between groups of runs, each group gets its median, and a band from its lowest to its highest.",
			"brood plot", "brood plot -o fitness.png --x time", "brood plot --kind tournament", "brood plot plain/ vs coevolved/ --x battles"),
		flags: []cli.Flag{dbsFlag(&f.dbs), outputFlag(&f.output, "write a png, svg or pdf `FILE`"),
			choiceFlag(&f.kind, "kind", "what to draw:", "fitness", "diversity", "size", "niches", "operators", "markers", "tournament"),
			choiceFlag(&f.by, "by", "fitness is the champion against strangers, or the population against its hill:", "holdout", "best"),
			choiceFlag(&f.along, "x", "what runs along the bottom:", "generation", "battles", "time")},
		run: func(args []string) error { return c.plot(f, args) },
	}
}

// viewOfOneRun returns what draws a kind of plot that has no time in it, or nil.
func (c *console) viewOfOneRun(f plotFlags) func(run) (chart.Drawing, error) {
	champions := 20
	if f.output == nil {
		champions = max((cmp.Or(c.terminalWidth(), 80)-20)/7, 2)
	}
	return map[string]func(run) (chart.Drawing, error){
		"niches": run.nichesGrid, "operators": run.operatorsGrid, "markers": run.markersFigure,
		"tournament": func(r run) (chart.Drawing, error) { return c.tournamentGrid(r, champions) },
	}[f.kind]
}

func (c *console) plot(f plotFlags, args []string) error {
	if err := checkPicture(f.output); err != nil {
		return err
	}
	given := slices.Concat(f.dbs, args)
	if len(given) == 0 {
		given = []string{standardDB}
	}
	drawing, err := c.drawing(f, given)
	if err != nil {
		return err
	}
	if f.output == nil {
		say(c.out, "%s", drawing.Text(min(cmp.Or(c.terminalWidth(), 80), 140), c.colourful()))
		return nil
	}
	return savePicture(*f.output, drawing.Picture)
}

func (c *console) drawing(f plotFlags, given []string) (drawing chart.Drawing, err error) {
	if view := c.viewOfOneRun(f); view != nil {
		if len(given) > 1 {
			return nil, usagef("--kind %s shows one run, not %d", f.kind, len(given))
		}
		err = c.readRun(given[0], func(r run) (err error) {
			drawing, err = view(r)
			return err
		})
		return drawing, err
	}
	var groups []historyGroup
	for rest := given; rest != nil; {
		side := rest
		if at := slices.Index(rest, "vs"); at >= 0 {
			side, rest = rest[:at], rest[at+1:]
		} else {
			rest = nil
		}
		if len(side) == 0 {
			return nil, usagef("vs needs runs on both sides")
		}
		histories, err := c.histories(side)
		if err != nil {
			return nil, err
		}
		groups = append(groups, historyGroup{printable(someOf(side)), histories})
	}
	return historyFigure(f, groups), nil
}

func (r run) title() string {
	return printable(fmt.Sprintf("%s: %s, seed %d", filepath.Base(r.path), r.Setup.Game, r.Setup.Settings.Seed))
}

func (c *console) histories(given []string) (histories []history, err error) {
	paths, err := runsIn(given)
	for i := 0; i < len(paths) && err == nil; i++ {
		err = c.readRun(paths[i], func(r run) error {
			rows, err := r.Thinned(0, r.Latest.Stats.Generation, 1000)
			histories = append(histories, history{name: printable(r.path), title: r.title(), rows: rows, holdoutChanges: r.Setup.HoldoutChanges,
				hill: r.meaning(r.Setup.Benchmark()), holdout: r.meaning(evolve.NewBenchmark(r.Setup.Holdout, nil))})
			return err
		})
	}
	return histories, err
}

func pictureFormat(path string) string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
}

// checkPicture fails if -o is given, and a picture cannot be saved there.
func checkPicture(path *string) error {
	switch {
	case path == nil:
		return nil
	case !slices.Contains([]string{"png", "svg", "pdf"}, pictureFormat(*path)):
		return usagef("-o must end in .png, .svg or .pdf, and %q does not", *path)
	default:
		return checkOutput(*path)
	}
}

func savePicture(path string, draw func(format string) ([]byte, error)) error {
	picture, err := draw(pictureFormat(path))
	if err != nil {
		return err
	}
	return safefile.Write(path, picture)
}
