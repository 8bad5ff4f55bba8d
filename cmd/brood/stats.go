package main

import (
	"fmt"

	"github.com/urfave/cli/v2"
)

func statsCommand() *cli.Command {
	return &cli.Command{
		Name:  "stats",
		Usage: "show what each operator has done in a run",
		Description: examples("Weight is its present share of the edits, or of the crossovers. Tried and "+
			"kept count every child that it helped to make. The rest describe those it "+
			"made alone: how many scored as their parent did, lost over half its points, "+
			"or beat it; the median move in score, and the move that 90% stayed within, both to within a factor of 1.5.",
			"brood stats", "brood stats --json"),
		Flags:  []cli.Flag{dbFlag(), jsonFlag()},
		Action: withRun(showStats),
	}
}

func showStats(c *cli.Context, r run) error {
	reports := r.Operators()
	if c.Bool("json") {
		return printJSON(c, map[string]any{"generation": r.Latest.Stats.Generation, "operators": reports})
	}
	rows := []string{"operator\tweight\ttried\tkept\tneutral\tfatal\tbetter\tmove\t90%"}
	for _, o := range reports {
		outcomes := "-\t-\t-\t-\t-"
		if o.Alone > 0 {
			outcomes = fmt.Sprintf("%.0f%%\t%.0f%%\t%.1f%%\t%.1f\t%.0f", o.Percent(o.Neutral), o.Percent(o.Fatal), o.Percent(o.Better), o.MedianMove, o.LargeMove)
		}
		rows = append(rows, fmt.Sprintf("%s\t%.1f%%\t%d\t%d\t%s", o.Name, 100*o.Weight, o.Tried, o.Kept, outcomes))
	}
	return printTable(c, rows)
}
