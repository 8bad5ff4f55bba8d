package main

import (
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"brood/evolve"
)

func statsCommand() *cli.Command {
	return &cli.Command{
		Name:  "stats",
		Usage: "show what each operator has done in a run",
		Description: examples("Weight is its present share of the edits, or of the crossovers. Tried and "+
			"kept count every child that it helped to make. The rest describe those it "+
			"made alone: how many scored as their parent did, lost over half its points, "+
			"or beat it; the median move in score, and the move that 90% stayed within.",
			"brood stats", "brood stats --json"),
		Flags:  []cli.Flag{dbFlag(), jsonFlag()},
		Action: withRun(showStats),
	}
}

type operatorReport struct {
	Name string `json:"name"`
	// Weight is its present share among the operators with as many parents.
	Weight     float64 `json:"weight"`
	Tried      int64   `json:"tried"`
	Kept       int64   `json:"kept"`
	Alone      int64   `json:"alone"`
	Neutral    int64   `json:"neutral"`
	Fatal      int64   `json:"fatal"`
	Better     int64   `json:"better"`
	MedianMove float64 `json:"median_move"`
	LargeMove  float64 `json:"move_90"`
}

// percent is NaN for an operator that has made no child alone.
func (o operatorReport) percent(n int64) float64 { return 100 * float64(n) / float64(o.Alone) }

func (r run) operatorReports() (reports []operatorReport) {
	operators, total := r.Setup.Settings.Operators(r.game.genetics, r.Latest), map[bool]int{}
	for _, op := range operators {
		total[op.Crosses] += op.Weight
	}
	for _, op := range operators {
		var s evolve.OperatorStats
		if i := slices.IndexFunc(r.Latest.Operators, func(s evolve.OperatorStats) bool { return s.Name == op.Name }); i >= 0 {
			s = r.Latest.Operators[i]
		}
		reports = append(reports, operatorReport{Name: op.Name, Weight: float64(op.Weight) / float64(total[op.Crosses]),
			Tried: s.Tried, Kept: s.Kept, Alone: s.Alone, Neutral: s.Neutral, Fatal: s.Fatal, Better: s.Better,
			MedianMove: s.Move(0.5), LargeMove: s.Move(0.9)})
	}
	return reports
}

func showStats(c *cli.Context, r run) error {
	reports := r.operatorReports()
	if c.Bool("json") {
		return printJSON(c, map[string]any{"generation": r.Latest.Stats.Generation, "operators": reports})
	}
	rows := []string{"operator\tweight\ttried\tkept\tsame\tfatal\tbetter\tmove\t90%"}
	for _, o := range reports {
		outcomes := "-\t-\t-\t-\t-"
		if o.Alone > 0 {
			outcomes = fmt.Sprintf("%.0f%%\t%.0f%%\t%.1f%%\t%.1f\t%.0f", o.percent(o.Neutral), o.percent(o.Fatal), o.percent(o.Better), o.MedianMove, o.LargeMove)
		}
		rows = append(rows, fmt.Sprintf("%s\t%.1f%%\t%d\t%d\t%s", o.Name, 100*o.Weight, o.Tried, o.Kept, outcomes))
	}
	return printTable(c, rows)
}
