package arena

import (
	"cmp"
	"slices"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/load"
	"brood/cmd/internal/terminal"
)

func (c commands) hillCommand() terminal.Command {
	var f scoreFlags
	return terminal.Command{
		Name:        "hill",
		Usage:       "rank warriors by a round robin",
		Args:        "[PATH...]",
		Description: terminal.Examples("Each warrior also meets itself. Without a path it ranks the built-in hill.", "brood hill", "brood hill rivals/ champion.vna"),
		Flags:       append([]cli.Flag{f.WeightFlag(), f.SkipBadFlag()}, c.scoreFlags(&f)...),
		Run:         c.load.WithLoader(&f.WarriorFlags, func(l load.Warriors, args []string) error { return c.rank(l, f, args) }),
	}
}

func (c commands) rank(l load.Warriors, f scoreFlags, args []string) error {
	if len(args) > 0 {
		f.Hill = args
	}
	hill, err := l.Hill(f.HillFlags, "as arguments")
	if err != nil {
		return err
	}
	board, err := c.scoreAll(l, hill.Opponents, hill, f.placements(l.Game))
	if err != nil {
		return err
	}
	slices.SortStableFunc(board.Warriors, func(a, b WarriorScore) int { return cmp.Compare(b.Score, a.Score) })
	return c.printScores(board, f.format)
}
