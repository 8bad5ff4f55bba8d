package main

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"brood/evolve"
)

func historyCommand() *cli.Command {
	return &cli.Command{
		Name:  "history",
		Usage: "print the statistics of each generation",
		Description: examples("Scores are against the run's hill. Battles and seconds add up from its start.",
			"brood history > history.csv", "brood history --format json --every 100"),
		Flags: append([]cli.Flag{dbFlag(), countFlag("every", 1, 1, "print every `N`th generation, and the last")},
			formatFlags("csv", "json")...),
		Action: withRun(showHistory),
	}
}

func showHistory(c *cli.Context, r run) error {
	// A first pass finds any damage, so that the output is whole or absent.
	if err := r.History(func(evolve.Stats) {}); err != nil {
		return err
	}
	every, last, print := c.Int("every"), r.Latest.Stats.Generation, csvRow
	if format(c) == "json" {
		print = func(s evolve.Stats) string { return jsonRow(s, last) }
	}
	return r.History(func(s evolve.Stats) {
		if s.Generation%every == 0 || s.Generation == last {
			say(c.App.Writer, "%s", print(s))
		}
	})
}

func jsonRow(s evolve.Stats, last int) string {
	row, _ := json.Marshal(s) // Statistics are always finite.
	before, after := " ", ","
	if s.Generation == 0 {
		before = "["
	}
	if s.Generation == last {
		after = "]"
	}
	return before + string(row) + after
}

func csvRow(s evolve.Stats) string {
	var row strings.Builder
	if s.Generation == 0 {
		row.WriteString("generation,best,mean,median,stddev,battles,seconds,q1,q3,size,diversity,champion,fitness,holdout\n")
	}
	for _, v := range []float64{float64(s.Generation), s.Best, s.Mean, s.Median, s.StdDev, float64(s.Battles), s.Seconds,
		s.Q1, s.Q3, s.Size, s.Diversity, float64(s.Champion), s.Fitness} {
		row.WriteString(strconv.FormatFloat(v, 'f', -1, 64))
		row.WriteByte(',')
	}
	if s.Holdout != nil {
		row.WriteString(strconv.FormatFloat(*s.Holdout, 'f', -1, 64))
	}
	return row.String()
}
