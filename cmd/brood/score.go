package main

import (
	"errors"
	"fmt"
	"time"

	"github.com/urfave/cli/v2"

	"brood/cmd/brood/internal/report"
	"brood/engine"
)

func scoreCommand() *cli.Command {
	return &cli.Command{
		Name:      "score",
		Usage:     "score warriors against a hill",
		ArgsUsage: "PATH...",
		Description: examples("A score is 3 points a win and 1 a draw, per 100 battles. One warrior is shown opponent by opponent.",
			"brood score champion.vna", "brood score mine/ --hill rivals/ --json"),
		Flags:  append([]cli.Flag{hillFlag(), workersFlag(1)}, warriorFlags(false)...),
		Action: withGame(score),
	}
}

func score(c *cli.Context, g *game) error {
	if c.NArg() == 0 {
		return usagef("score needs a warrior, or a folder of them")
	}
	warriors, err := g.load(c, c.Args().Slice())
	hill, hillErr := g.chosenHill(c, c.StringSlice("hill"))
	if err := errors.Join(err, hillErr); err != nil {
		return err
	}
	board, err := g.scoreAll(c, warriors, hill)
	if err != nil {
		return err
	}
	return board.print(c)
}

type scoreboard struct {
	Warriors []warriorScore `json:"warriors"`
	Battles  int            `json:"battles"`
	Seconds  float64        `json:"seconds"`
}

type warriorScore struct {
	report.Result
	Size      int             `json:"size"`
	Opponents []report.Result `json:"opponents"`
}

func scoreRow(s report.Result) string {
	return fmt.Sprintf("%s\t%.1f\t%d\t%d\t%d", s.Name, s.Score, s.Wins, s.Draws, s.Losses)
}

func (g *game) scoreAll(c *cli.Context, warriors, hill []engine.Entrant) (scoreboard, error) {
	began := time.Now()
	tallies, err := engine.NewPool(g, c.Int("workers")).Matches(c.Context, engine.Warriors(warriors), engine.Warriors(hill))
	board := scoreboard{Seconds: time.Since(began).Seconds()}
	for i, row := range tallies {
		w := warriorScore{Result: report.Named(warriors[i].Name, engine.Sum(row...)), Size: warriors[i].Warrior.Size()}
		for j, tally := range row {
			w.Opponents = append(w.Opponents, report.Named(hill[j].Name, tally))
		}
		board.Warriors, board.Battles = append(board.Warriors, w), board.Battles+w.Battles()
	}
	return board, err
}

func (b scoreboard) print(c *cli.Context) error {
	if c.Bool("json") {
		return printJSON(c, b)
	}
	rows := []string{"warrior\tscore\twins\tdraws\tlosses"}
	var total engine.Tally
	for _, w := range b.Warriors {
		rows, total = append(rows, scoreRow(w.Result)), engine.Sum(total, w.Tally)
	}
	if len(b.Warriors) > 1 {
		rows = append(rows, scoreRow(report.Named("(all)", total)))
	} else {
		for _, o := range b.Warriors[0].Opponents {
			rows = append(rows, "  against "+scoreRow(o))
		}
	}
	return printTable(c, rows)
}
