package inspect

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
)

func (c commands) statsCommand() terminal.Command {
	var db, format string
	return terminal.Command{
		Name:  "stats",
		Usage: "show what each operator has done in a run",
		Description: terminal.Examples("Weight is its present share of the edits, or of the crossovers. Tried and "+
			"kept count every child that it helped to make. The rest describe those it "+
			"made alone: how many could not be told from their parent, lost over half its fitness, "+
			"or beat it; the median move in score, and the move that 90% stayed within, both to within a factor of 1.5.",
			"brood stats", "brood stats --json"),
		Flags: append([]cli.Flag{terminal.DBFlag(&db)}, c.FormatFlags(&format, "text", "csv", "json")...),
		Run:   c.load.WithRun(&db, func(r report.Run) error { return c.stats(r, format) }),
	}
}

func (c commands) stats(r report.Run, format string) error {
	reports := r.Operators()
	if c.JSON {
		return c.PrintJSON(map[string]any{"generation": r.Latest.Stats.Generation, "operators": reports})
	}
	if format == "csv" {
		c.PrintCSV("name", "weight", "tried", "kept", "alone", "neutral", "fatal", "better", "median_move", "move_90")
		for _, o := range reports {
			c.PrintCSV(o.Name, o.Weight, o.Tried, o.Kept, o.Alone, o.Neutral, o.Fatal, o.Better, o.MedianMove, o.LargeMove)
		}
		return nil
	}
	rows := []string{"operator\tweight\ttried\tkept\tneutral\tfatal\tbetter\tmove\t90%"}
	for _, o := range reports {
		outcomes := "-\t-\t-\t-\t-"
		if o.Alone > 0 {
			outcomes = fmt.Sprintf("%.0f%%\t%.0f%%\t%.1f%%\t~%.1f\t~%.0f", o.Percent(o.Neutral), o.Percent(o.Fatal), o.Percent(o.Better), o.MedianMove, o.LargeMove)
		}
		rows = append(rows, fmt.Sprintf("%s\t%.1f%%\t%d\t%d\t%s", o.Name, 100*o.Weight, o.Tried, o.Kept, outcomes))
	}
	return c.PrintTable(rows)
}
