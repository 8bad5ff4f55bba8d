package inspect

import (
	"encoding/json"
	"slices"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/load"
	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
	"brood/evolve"
)

type historyFlags struct {
	dbs    []string
	every  int
	format string
	trials bool
}

func (c commands) historyCommand() terminal.Command {
	f := historyFlags{every: 1}
	return terminal.Command{
		Name:  "history",
		Usage: "print the statistics of each generation",
		Args:  "[RUN...]",
		Description: terminal.Examples("Scores are against the hill of the generation's epoch. Battles and seconds add up from the run's start. "+
			"With several runs, or a folder of them, each row names its run and seed.",
			"brood history > history.csv", "brood history --format json --every 100", "brood history trial/ > trial.csv"),
		Flags: append([]cli.Flag{dbsFlag(&f.dbs), terminal.CountFlag(&f.every, "every", 1, "print every `N`th generation, and the last"),
			terminal.SwitchFlag(&f.trials, "trials", "of a tuning, print a row for each choice of values that was measured")},
			c.FormatFlags(&f.format, "csv", "json")...),
		Run: func(args []string) error { return c.history(f, args) },
	}
}

func dbsFlag(to *[]string) cli.Flag {
	return terminal.ListFlag(to, "db", "`FILE` a run or a folder of them, in place of brood.db")
}

// A historyRow names its run only if there are several.
type historyRow struct {
	evolve.Stats
	Run  string  `json:"run,omitempty"`
	Seed *uint64 `json:"seed,omitempty"`
}

func (c commands) history(f historyFlags, args []string) error {
	given := slices.Concat(f.dbs, args)
	if len(given) == 0 {
		given = []string{terminal.StandardDB}
	}
	paths, err := load.RunsIn(given)
	if err == nil && f.trials {
		return c.trials(paths, len(paths) > 1 || paths[0] != given[0])
	}
	// A first pass finds any damage, so that the output is whole or absent.
	for i := 0; i < len(paths) && err == nil; i++ {
		err = c.load.ReadRun(paths[i], func(r report.Run) error { return r.History(func(evolve.Stats) {}) })
	}
	if err != nil {
		return err
	}
	several, printed := len(paths) > 1 || paths[0] != given[0], 0
	for _, path := range paths {
		err := c.load.ReadRun(path, func(r report.Run) error {
			var row historyRow
			if several {
				row.Run, row.Seed = path, &r.Setup.Settings.Seed
			}
			return r.History(func(s evolve.Stats) {
				if row.Stats = s; s.Generation%f.every == 0 || s.Generation == r.Latest.Stats.Generation {
					c.printHistoryRow(row, printed == 0)
					printed++
				}
			})
		})
		if err != nil {
			return err
		}
	}
	if c.JSON {
		terminal.Say(c.Out, "]")
	}
	return nil
}

func (c commands) printHistoryRow(s historyRow, first bool) {
	if c.JSON {
		row, _ := json.Marshal(s) // Statistics are always finite.
		before := ",\n "
		if first {
			before = "["
		}
		_, _ = c.Out.WriteString(before + string(row))
		return
	}
	heading := []any{"generation", "best", "mean", "median", "stddev", "battles", "seconds", "q1", "q3", "size", "diversity",
		"champion", "fitness", "holdout", "epoch", "validation", "validation_margin"}
	row := []any{s.Generation, s.Best, s.Mean, s.Median, s.StdDev, s.Battles, s.Seconds, s.Q1, s.Q3, s.Size, s.Diversity,
		s.Champion, s.Fitness, s.Holdout, s.Epoch, s.Validation, s.ValidationMargin}
	if s.Seed != nil {
		heading, row = append(heading, "run", "seed"), append(row, s.Run, *s.Seed)
	}
	heading, row = append(heading, "score", "holdout_margin"), append(row, s.Score, s.HoldoutMargin)
	if first {
		c.PrintCSV(heading...)
	}
	c.PrintCSV(row...)
}
