package app

import (
	"context"
	"errors"
	"fmt"

	"brood/cmd/internal/measure"
	"brood/cmd/internal/report"
	"brood/engine"
)

// Comparing two warriors.

func (l loader) compareWarriors(f compareFlags, paths []string) error {
	pair, err := l.entrants(paths)
	hill, hillErr := l.hill(f.hillFlags, "with --hill")
	if err := errors.Join(err, hillErr); err != nil {
		return err
	}
	var seed uint64
	if f.seed != nil {
		seed = *f.seed
	}
	played, err := showing(l.console, "Comparing, up to the limit", func(ctx context.Context) (measure.Pair, error) {
		return measure.Compare(ctx, l.game.Game, l.cores(), hill.benchmark(), [2]engine.Warrior(engine.Warriors(pair)), f.battles, seed)
	})
	if err != nil {
		return err
	}
	d := report.DifferenceOf(played, hill.benchmark())
	switch f.format {
	case "json":
		return l.printJSON(d)
	case "csv":
		l.printCSV("group", "old", "new", "difference", "low", "high", "differ")
		for _, g := range append([]report.GroupDifference{d.GroupDifference}, d.Groups...) {
			l.printCSV(g.Name, g.Old, g.New, g.Difference, g.Low, g.High, g.Differ)
		}
		return nil
	}
	say(l.out, "%s (old) and %s (new), at the same %s against %s:\n", pair[0].Name, pair[1].Name,
		counted(d.Placements, "placement"), counted(len(hill.opponents), "opponent"))
	err = l.printTable(differenceRows(d, "old", "new"))
	say(l.out, "\n%s", verdict(played.Difference(""), f.battles))
	return err
}

func differenceRows(d report.Difference, old, new string) []string {
	rows := []string{"\t" + old + "\t" + new + "\tdifference\t95% interval", differenceRow("all", d.GroupDifference)}
	for _, g := range d.Groups {
		if g.Old != d.Old || g.New != d.New || len(d.Groups) > 1 {
			rows = append(rows, differenceRow("  "+g.Name, g))
		}
	}
	return rows
}

func differenceRow(name string, g report.GroupDifference) string {
	interval := fmt.Sprintf("%+.1f to %+.1f", g.Low, g.High)
	if g.Low == g.High {
		interval = "exact"
	}
	return fmt.Sprintf("%s\t%.1f\t%.1f\t%+.1f\t%s", name, g.Old, g.New, g.Difference, interval)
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
	return fmt.Sprintf("Within the limit of %s battles they cannot be told apart; --battles raises it.", commas(limit))
}
