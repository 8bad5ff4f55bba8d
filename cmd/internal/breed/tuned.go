package breed

import (
	"context"
	"fmt"
	"time"

	"brood/cmd/internal/measure"
	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
	"brood/engine"
)

// What a tuning ends with.

// summariseTuning plays the start and the champion at the same unseen placements, unless a signal has come.
// It ends by a time, unless that is zero.
func (c commands) summariseTuning(r report.Run, t *report.Tuning, by time.Time) {
	g, out := r.Latest, c.Unbuffered
	terminal.Say(out, "Generation %d, after %s battles. %s\n", g.Stats.Generation, terminal.Commas(g.Stats.Battles), report.DescribeSearch(t, g.Finished))
	for _, line := range report.SkipLines(t) {
		terminal.Say(out, "%s\n", terminal.Wrapped(line, terminal.LayoutWidth, ""))
	}
	_ = terminal.PrintTable(out, report.MarkerRows(t)) // Nobody need read it.
	champion := g.Champion()
	start, noStart := r.Member(t.Start)
	if start == champion {
		terminal.Say(out, "\nNothing has clearly beaten the start, so your values stay. They score %.1f.\n", champion.Score)
		return
	}
	var err error
	if noStart != nil {
		err = c.printTunedScore(r, by)
	} else {
		err = c.printTunedGain(r, [2]engine.Warrior{start.Warrior, champion.Warrior}, by)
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
func (c commands) printTunedScore(r report.Run, by time.Time) error {
	champion, stats := r.Latest.Champion(), r.Latest.Stats
	results, err := terminal.Showing(c.Console, "Scoring it", func(ctx context.Context) ([]measure.Result, error) {
		return measure.PlayUnseen(ctx, r.Game, c.Cores(), r.Setup.Benchmark(), []engine.Warrior{champion.Warrior}, by)
	})
	if err != nil {
		return err
	}
	score := results[0].Score("")
	terminal.Say(c.Unbuffered, "\n%s, #%d scores %s.", placementsOf(r.Game, results[0].Starts()), champion.ID, terminal.WithMargin(score.Value, score.Margin))
	if stats.Holdout != nil {
		terminal.Say(c.Unbuffered, "Against strangers it scores %s.", terminal.WithMargin(*stats.Holdout, stats.HoldoutMargin))
	}
	terminal.Say(c.Unbuffered, "")
	return nil
}

// printTunedGain compares the start with the champion, against the hill and against the holdout.
func (c commands) printTunedGain(r report.Run, pair [2]engine.Warrior, by time.Time) error {
	gain, err := terminal.Showing(c.Console, "Scoring before and after", func(ctx context.Context) (report.TuningGain, error) {
		return report.MeasureTuning(ctx, r.Game, c.Cores(), r.Setup.Benchmark(), r.Setup.Holdout, pair, by)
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
