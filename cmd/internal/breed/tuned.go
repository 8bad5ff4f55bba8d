package breed

import (
	"context"
	"fmt"

	"brood/cmd/internal/measure"
	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
	"brood/engine"
)

// What a tuning ends with.

// summariseTuning plays the start and the champion at the same unseen placements, unless a signal has come.
func (c commands) summariseTuning(r report.Run, t *report.Tuning) {
	g, out := r.Latest, c.Unbuffered
	terminal.Say(out, "Generation %d, after %s battles. %s\n", g.Stats.Generation, terminal.Commas(g.Stats.Battles), report.DescribeSearch(t, g.Finished))
	_ = terminal.PrintTable(out, report.MarkerRows(t)) // Nobody need read it.
	champion := g.Champion()
	start, noStart := r.Member(t.Start)
	if start == champion {
		terminal.Say(out, "\nNothing has clearly beaten the start, so your values stay. They score %.1f.\n", champion.Score)
		return
	}
	var err error
	if noStart != nil {
		err = c.printTunedScore(r)
	} else {
		err = c.printTunedGain(r, [2]engine.Warrior{start.Warrior, champion.Warrior})
	}
	if err != nil {
		terminal.Say(out, "\nThe champion, #%d, scores %.1f. For its score before and after: brood resume%s --generations %d\n",
			champion.ID, champion.Score, terminal.DBArgument(r.Path), g.Stats.Generation)
	}
}

func placementsOf(game engine.Game, starts int) string {
	if measure.IsExact(game) {
		return fmt.Sprintf("At all %d placements", 2*starts)
	}
	return fmt.Sprintf("At %d placements that it was not tuned on", 2*starts)
}

// printTunedScore is for a tuning that has no start to compare with.
func (c commands) printTunedScore(r report.Run) error {
	champion, stats := r.Latest.Champion(), r.Latest.Stats
	unseen, _ := measure.Unseen(r.Game, len(r.Setup.Hill))
	results, err := terminal.Showing(c.Console, "Scoring it", func(ctx context.Context) ([]measure.Result, error) {
		return measure.Play(ctx, unseen, c.Cores(), r.Setup.Benchmark(), []engine.Warrior{champion.Warrior})
	})
	if err != nil {
		return err
	}
	score := results[0].Score("")
	terminal.Say(c.Unbuffered, "\n%s, #%d scores %s.", placementsOf(r.Game, len(unseen.Starts())), champion.ID, terminal.WithMargin(score.Value, score.Margin))
	if stats.Holdout != nil {
		terminal.Say(c.Unbuffered, "Against strangers it scores %s.", terminal.WithMargin(*stats.Holdout, stats.HoldoutMargin))
	}
	terminal.Say(c.Unbuffered, "")
	return nil
}

// printTunedGain compares the start with the champion, against the hill and against the holdout.
func (c commands) printTunedGain(r report.Run, pair [2]engine.Warrior) error {
	gain, err := terminal.Showing(c.Console, "Scoring before and after", func(ctx context.Context) (report.TuningGain, error) {
		return report.MeasureTuning(ctx, r.Game, c.Cores(), r.Setup.Benchmark(), r.Setup.Holdout, pair)
	})
	if err != nil {
		return err
	}
	rows := report.DifferenceRows(gain.Difference, "before", "after")
	if gain.Strangers != nil {
		rows = append(rows, report.DifferenceRow(gain.Strangers.Name, *gain.Strangers))
	}
	terminal.Say(c.Unbuffered, "\n%s:", placementsOf(r.Game, gain.Placements/2))
	_ = terminal.PrintTable(c.Unbuffered, rows) // Nobody need read it.
	terminal.Say(c.Unbuffered, "\n%s\n", terminal.Wrapped(gain.Verdict, terminal.LayoutWidth, ""))
	return nil
}
