package app

import (
	"encoding/json"
	"slices"

	"github.com/urfave/cli/v2"

	"brood/evolve"
)

type historyFlags struct {
	dbs    []string
	every  int
	format string
}

func (c *console) historyCommand() command {
	f := historyFlags{every: 1}
	return command{
		name:  "history",
		usage: "print the statistics of each generation",
		args:  "[RUN...]",
		description: examples("Scores are against the hill of the generation's epoch. Battles and seconds add up from the run's start. "+
			"With several runs, or a folder of them, each row names its run and seed.",
			"brood history > history.csv", "brood history --format json --every 100", "brood history trial/ > trial.csv"),
		flags: append([]cli.Flag{dbsFlag(&f.dbs), countFlag(&f.every, "every", 1, "print every `N`th generation, and the last")},
			c.formatFlags(&f.format, "csv", "json")...),
		run: func(args []string) error { return c.history(f, args) },
	}
}

func dbsFlag(to *[]string) cli.Flag {
	return listFlag(to, "db", "`FILE` a run or a folder of them, in place of brood.db")
}

// A historyRow names its run only if there are several.
type historyRow struct {
	evolve.Stats
	Run  string  `json:"run,omitempty"`
	Seed *uint64 `json:"seed,omitempty"`
}

func (c *console) history(f historyFlags, args []string) error {
	given := slices.Concat(f.dbs, args)
	if len(given) == 0 {
		given = []string{standardDB}
	}
	paths, err := runsIn(given)
	// A first pass finds any damage, so that the output is whole or absent.
	for i := 0; i < len(paths) && err == nil; i++ {
		err = c.readRun(paths[i], func(r run) error { return r.History(func(evolve.Stats) {}) })
	}
	if err != nil {
		return err
	}
	several, printed := len(paths) > 1 || paths[0] != given[0], 0
	for _, path := range paths {
		err := c.readRun(path, func(r run) error {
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
	if c.json {
		say(c.out, "]")
	}
	return nil
}

func (c *console) printHistoryRow(s historyRow, first bool) {
	if c.json {
		row, _ := json.Marshal(s) // Statistics are always finite.
		before := ",\n "
		if first {
			before = "["
		}
		_, _ = c.out.WriteString(before + string(row))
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
		c.printCSV(heading...)
	}
	c.printCSV(row...)
}
