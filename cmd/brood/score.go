package main

import (
	"errors"
	"fmt"
	"time"

	"github.com/urfave/cli/v2"

	"brood/engine"
)

func scoreCommand() *cli.Command {
	return &cli.Command{
		Name:      "score",
		Usage:     "score warriors against a hill",
		ArgsUsage: "PATH...",
		Description: examples("A score is 3 points a win and 1 a draw, per 100 battles. One warrior is shown opponent by opponent.",
			"brood score champion.vna", "brood score mine/ --hill rivals/ --json"),
		Flags:  append([]cli.Flag{hillFlag(), workersFlag(), jsonFlag()}, gameFlags(false)...),
		Action: score,
	}
}

func score(c *cli.Context) error {
	g, err := chosenGame(c)
	if err != nil {
		return err
	}
	if c.NArg() == 0 {
		return usagef("score needs a warrior, or a folder of them")
	}
	warriors, err := g.load(c, c.Args().Slice())
	hill, hillErr := g.loadHill(c, c.StringSlice("hill"))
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

type namedScore struct {
	Name  string  `json:"name"`
	Score float64 `json:"score"`
	engine.Tally
}

type warriorScore struct {
	namedScore
	Size      int          `json:"size"`
	Opponents []namedScore `json:"opponents"`
}

func named(name string, t engine.Tally) namedScore { return namedScore{name, t.Score(), t} }

func (s namedScore) row() string {
	return fmt.Sprintf("%s\t%.1f\t%d\t%d\t%d", s.Name, s.Score, s.Wins, s.Draws, s.Losses)
}

func (g *game) scoreAll(c *cli.Context, warriors, hill []engine.Entrant) (scoreboard, error) {
	began := time.Now()
	tallies, err := engine.NewPool(g, c.Int("workers")).Matches(c.Context, engine.Warriors(warriors), engine.Warriors(hill))
	board := scoreboard{Seconds: time.Since(began).Seconds()}
	for i, row := range tallies {
		w := warriorScore{namedScore: named(warriors[i].Name, engine.Sum(row...)), Size: warriors[i].Warrior.Size()}
		for j, tally := range row {
			w.Opponents = append(w.Opponents, named(hill[j].Name, tally))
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
		rows, total = append(rows, w.row()), engine.Sum(total, w.Tally)
	}
	if len(b.Warriors) > 1 {
		rows = append(rows, named("(all)", total).row())
	} else {
		for _, o := range b.Warriors[0].Opponents {
			rows = append(rows, "  against "+o.row())
		}
	}
	return printTable(c, rows)
}
