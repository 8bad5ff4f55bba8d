package main

import (
	"slices"

	"github.com/urfave/cli/v2"
)

func hillCommand() *cli.Command {
	return &cli.Command{
		Name:        "hill",
		Usage:       "rank warriors by a round robin",
		ArgsUsage:   "[PATH...]",
		Description: examples("Each warrior also meets itself. Without a path it ranks the built-in hill.", "brood hill", "brood hill rivals/ champion.vna"),
		Flags:       append([]cli.Flag{workersFlag(1)}, warriorFlags(false)...),
		Action:      withGame(rankHill),
	}
}

func rankHill(c *cli.Context, g *game) error {
	hill, err := g.chosenHill(c, c.Args().Slice())
	if err != nil {
		return err
	}
	board, err := g.scoreAll(c, hill, hill)
	if err != nil {
		return err
	}
	slices.SortStableFunc(board.Warriors, func(a, b warriorScore) int { return b.Points() - a.Points() })
	return board.print(c)
}
