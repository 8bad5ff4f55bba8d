package app

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"brood/cmd/internal/chart"
	"brood/cmd/internal/measure"
	"brood/cmd/internal/report"
	"brood/engine"
)

// Showing a tuning: which markers matter, and what it has gained.

// byEffect sorts by the least that each is known to matter, and puts those of which nothing is known last.
func byEffect(markers []report.Marker) []report.Marker {
	least := func(m report.Marker) float64 {
		if len(m.Points) < 2 {
			return math.Inf(-1)
		}
		return m.Effect - m.Margin
	}
	return slices.SortedStableFunc(slices.Values(markers), func(a, b report.Marker) int { return cmp.Compare(least(b), least(a)) })
}

func markerRows(t *report.Tuning) []string {
	rows := []string{"marker\tvalues\tstart\tbest\ta random value costs"}
	for _, m := range byEffect(t.Markers) {
		effect := withMargin(m.Effect, m.Margin)
		if len(m.Points) < 2 {
			effect = unknownEffect(t)
		}
		rows = append(rows, fmt.Sprintf("%s\t%s\t%s\t%s\t%s", printable(m.Name), printable(report.OneLine(m.Spelling, 24)),
			valueText(*cmp.Or(m.Start, new("-"))), valueText(m.Best), effect))
	}
	return rows
}

// valueText shows a marker's value, which may be an empty token.
func valueText(value string) string { return cmp.Or(printable(value), "(empty)") }

// unknownEffect stands for that of a marker with fewer than two points.
func unknownEffect(t *report.Tuning) string {
	if t.Swept && t.Tried >= t.Choices {
		return "no other value"
	}
	return "not known yet"
}

func describeSearch(t *report.Tuning, finished bool) string {
	text := commas(t.Tried) + " choices tried"
	if t.Swept && t.Tried < t.Choices {
		text = fmt.Sprintf("%s of the %s choices tried", commas(t.Tried), commas(t.Choices))
	} else if t.Tried == 1 {
		text = "1 choice tried"
	}
	if t.Skipped > 0 {
		text += fmt.Sprintf(", with %s skipped for not assembling or failing an ;assert", commas(t.Skipped))
	}
	if finished {
		text += ". That is all of them, so the search is over"
	} else if t.Swept && t.Tried >= t.Choices {
		text += ". That is all of them; what remains is to measure the best more closely"
	}
	return text + "."
}

func (r run) markersFigure() (chart.Drawing, error) {
	t, err := r.Tuning()
	if err != nil {
		return nil, err
	} else if t == nil {
		return nil, fmt.Errorf("%s has no markers; they are for a run that \"brood tune\" made", r.path)
	}
	const most = 24
	panels := chart.Panels{Title: r.title() + ": score against each marker's value"}
	for _, m := range byEffect(t.Markers)[:min(len(t.Markers), most)] {
		panel := chart.Panel{Title: printable(m.Name) + ", best " + valueText(m.Best), Chosen: m.BestAt}
		if len(m.Points) < 2 {
			panel.Title, m.Points = panel.Title+": "+unknownEffect(t), nil
		}
		isList := slices.ContainsFunc(m.Points, func(p report.Point) bool { return p.Label != "" })
		for _, p := range m.Points {
			point := chart.Point{X: p.X, Y: p.Score, Margin: p.Margin}
			if isList {
				point.Label = valueText(p.Label)
			}
			panel.Points = append(panel.Points, point)
		}
		panels.Panels = append(panels.Panels, panel)
	}
	return panels, nil
}

// summariseTuning plays the start and the champion at the same unseen placements, unless a signal has come.
func (c *console) summariseTuning(r run, t *report.Tuning) {
	g, out := r.Latest, c.unbuffered
	say(out, "Generation %d, after %s battles. %s\n", g.Stats.Generation, commas(g.Stats.Battles), describeSearch(t, g.Finished))
	_ = printTable(out, markerRows(t)) // Nobody need read it.
	champion := g.Champion()
	start, noStart := r.Member(t.Start)
	if start == champion {
		say(out, "\nNothing has beaten the start yet by more than luck could, so your values stay. They score %.1f.\n", champion.Score)
		return
	}
	var err error
	if noStart != nil {
		err = c.printTunedScore(r)
	} else {
		err = c.printTunedGain(r, [2]engine.Warrior{start.Warrior, champion.Warrior})
	}
	if err != nil {
		say(out, "\nThe champion, #%d, scores %.1f. For its score before and after: brood resume%s --generations %d\n",
			champion.ID, champion.Score, dbArgument(r.path), g.Stats.Generation)
	}
}

func placementsOf(game engine.Game, starts int) string {
	if measure.IsExact(game) {
		return fmt.Sprintf("At all %d placements", 2*starts)
	}
	return fmt.Sprintf("At %d placements that it was not tuned on", 2*starts)
}

// printTunedScore is for a tuning that has no start to compare with.
func (c *console) printTunedScore(r run) error {
	champion, stats := r.Latest.Champion(), r.Latest.Stats
	unseen, _ := measure.Unseen(r.Game, len(r.Setup.Hill))
	results, err := showing(c, "Scoring it", func(ctx context.Context) ([]measure.Result, error) {
		return measure.Play(ctx, unseen, c.cores(), r.Setup.Benchmark(), []engine.Warrior{champion.Warrior})
	})
	if err != nil {
		return err
	}
	score := results[0].Score("")
	say(c.unbuffered, "\n%s, #%d scores %s.", placementsOf(r.Game, len(unseen.Starts())), champion.ID, withMargin(score.Value, score.Margin))
	if stats.Holdout != nil {
		say(c.unbuffered, "Against strangers it scores %s.", withMargin(*stats.Holdout, stats.HoldoutMargin))
	}
	say(c.unbuffered, "")
	return nil
}

// printTunedGain compares the start with the champion, against the hill and against the holdout.
func (c *console) printTunedGain(r run, pair [2]engine.Warrior) error {
	gain, err := showing(c, "Scoring before and after", func(ctx context.Context) (report.TuningGain, error) {
		return report.MeasureTuning(ctx, r.Game, c.cores(), r.Setup.Benchmark(), r.Setup.Holdout, pair)
	})
	if err != nil {
		return err
	}
	rows := differenceRows(gain.Difference, "before", "after")
	if gain.Strangers != nil {
		rows = append(rows, differenceRow(gain.Strangers.Name, *gain.Strangers))
	}
	say(c.unbuffered, "\n%s:", placementsOf(r.Game, gain.Placements/2))
	_ = printTable(c.unbuffered, rows) // Nobody need read it.
	say(c.unbuffered, "\n%s\n", wrapped(gain.Verdict, layoutWidth, ""))
	return nil
}
