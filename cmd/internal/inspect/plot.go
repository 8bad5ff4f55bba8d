package inspect

import (
	"cmp"
	"slices"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/chart"
	"brood/cmd/internal/load"
	"brood/cmd/internal/report"
	"brood/cmd/internal/save"
	"brood/cmd/internal/terminal"
	"brood/evolve"
)

type plotFlags struct {
	dbs             []string
	output          *string
	kind, along, by string
}

func (c commands) plotCommand() terminal.Command {
	var f plotFlags
	return terminal.Command{
		Name:  "plot",
		Usage: "draw fitness over time, and other views of runs",
		Args:  "[RUN... [vs RUN...]]",
		Description: terminal.Examples("Draws the champion's score against the holdout, with the hill beside it, in the terminal unless -o names a picture. Several runs are overlaid, and a folder stands for "+
			"those in it. With vs between groups of runs, each group gets its median, and a band from its lowest to its highest.",
			"brood plot", "brood plot -o fitness.png --x time", "brood plot --kind tournament", "brood plot plain/ vs coevolved/ --x battles"),
		Flags: []cli.Flag{dbsFlag(&f.dbs), terminal.OutputFlag(&f.output, "write a png, svg or pdf `FILE`"),
			terminal.ChoiceFlag(&f.kind, "kind", "what to draw:", "fitness", "diversity", "size", "niches", "operators", "markers", "tournament"),
			terminal.ChoiceFlag(&f.by, "by", "fitness is the champion against strangers, or the population against its hill:", "holdout", "best"),
			terminal.ChoiceFlag(&f.along, "x", "what runs along the bottom:", "generation", "battles", "time")},
		Run: func(args []string) error { return c.plot(f, args) },
	}
}

// viewOfOneRun returns what draws a kind of plot that has no time in it, or nil.
func (c commands) viewOfOneRun(f plotFlags) func(report.Run) (chart.Drawing, error) {
	champions := 20
	if f.output == nil {
		champions = max((cmp.Or(c.TerminalWidth(), 80)-20)/7, 2)
	}
	return map[string]func(report.Run) (chart.Drawing, error){
		"niches": nichesGrid, "operators": operatorsGrid, "markers": markersFigure,
		"tournament": func(r report.Run) (chart.Drawing, error) { return c.tournamentGrid(r, champions) },
	}[f.kind]
}

func (c commands) plot(f plotFlags, args []string) error {
	if err := save.CheckPicture(f.output); err != nil {
		return err
	}
	given := slices.Concat(f.dbs, args)
	if len(given) == 0 {
		given = []string{terminal.StandardDB}
	}
	drawing, err := c.drawing(f, given)
	if err != nil {
		return err
	}
	if f.output == nil {
		terminal.Say(c.Out, "%s", drawing.Text(min(cmp.Or(c.TerminalWidth(), 80), 140), c.Colourful()))
		return nil
	}
	return save.Picture(*f.output, drawing.Picture)
}

func (c commands) drawing(f plotFlags, given []string) (drawing chart.Drawing, err error) {
	if view := c.viewOfOneRun(f); view != nil {
		if len(given) > 1 {
			return nil, terminal.Usagef("--kind %s shows one run, not %d", f.kind, len(given))
		}
		err = c.load.ReadRun(given[0], func(r report.Run) (err error) {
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
			return nil, terminal.Usagef("vs needs runs on both sides")
		}
		histories, err := c.histories(side)
		if err != nil {
			return nil, err
		}
		groups = append(groups, historyGroup{terminal.Printable(terminal.SomeOf(side)), histories})
	}
	for _, g := range groups {
		for _, h := range g.runs {
			if f.kind == "fitness" && f.by == "holdout" && h.last().Holdout == nil {
				c.Note("%s has no holdout, so this is the best score against the hill.", h.name)
				f.by = "best"
			}
		}
	}
	return historyFigure(f, groups), nil
}

func (c commands) histories(given []string) (histories []history, err error) {
	paths, err := load.RunsIn(given)
	for i := 0; i < len(paths) && err == nil; i++ {
		err = c.load.ReadRun(paths[i], func(r report.Run) error {
			rows, err := r.Thinned(0, r.Latest.Stats.Generation, 1000)
			histories = append(histories, history{name: terminal.Printable(r.Path), title: r.Title(), rows: rows, holdoutChanges: r.Setup.HoldoutChanges,
				hill: r.Meaning(r.Setup.Benchmark()), holdout: r.Meaning(evolve.NewBenchmark(r.Setup.Holdout, nil))})
			return err
		})
	}
	return histories, err
}
