package inspect

import (
	"context"
	"errors"
	"fmt"

	"brood/cmd/internal/load"
	"brood/cmd/internal/measure"
	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
	"brood/engine"
)

// Comparing two warriors.

func (c commands) compareWarriors(l load.Warriors, f compareFlags, paths []string) error {
	pair, err := l.Entrants(paths)
	hill, hillErr := l.Hill(f.HillFlags, "with --hill")
	if err := errors.Join(err, hillErr); err != nil {
		return err
	}
	var seed uint64
	if f.seed != nil {
		seed = *f.seed
	}
	played, err := terminal.Showing(c.Console, "Comparing, up to the limit", func(ctx context.Context) (measure.Pair, error) {
		return measure.Compare(ctx, l.Game.Game, c.Cores(), hill.Benchmark(), [2]engine.Warrior(engine.Warriors(pair)), f.battles, seed)
	})
	if err != nil {
		return err
	}
	d := report.DifferenceOf(played, hill.Benchmark())
	switch f.format {
	case "json":
		return c.PrintJSON(d)
	case "csv":
		c.PrintCSV("group", "old", "new", "difference", "low", "high", "differ")
		for _, g := range append([]report.GroupDifference{d.GroupDifference}, d.Groups...) {
			c.PrintCSV(g.Name, g.Old, g.New, g.Difference, g.Low, g.High, g.Differ)
		}
		return nil
	}
	if pair[0].Name == pair[1].Name {
		pair[0].Name, pair[1].Name = terminal.Printable(paths[0]), terminal.Printable(paths[1])
	}
	terminal.Say(c.Out, "%s (old) and %s (new), at the same %s against %s:\n", pair[0].Name, pair[1].Name,
		terminal.Counted(d.Placements, "placement"), terminal.Counted(len(hill.Opponents), "opponent"))
	err = c.PrintTable(report.DifferenceRows(d, "old", "new"))
	terminal.Say(c.Out, "\n%s", verdict(played.Difference(""), f.battles))
	return err
}

func verdict(d measure.Estimate, limit int64) string {
	better := "The new one is better"
	if d.Value < 0 {
		better = "The old one is better"
	}
	switch {
	case d.Value == 0 && d.Margin == 0:
		return "There is no difference."
	case d.Differs() && d.Slight():
		return better + ", by less than a point."
	case d.Differs():
		return better + "."
	case d.Slight():
		return "Any difference is under a point."
	}
	return fmt.Sprintf("Within the limit of %s battles they cannot be told apart; --battles raises it.", terminal.Commas(limit))
}
