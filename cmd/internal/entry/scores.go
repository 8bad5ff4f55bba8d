package entry

import (
	"context"
	"fmt"
	"regexp"
	"time"

	"brood/cmd/internal/measure"
	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
	"brood/engine"
)

// The scores that an entry is given.

// scoreElsewhere words a pick's score in its game's original program, if that differs, and says
// how to breed for that program.
func (x Exporter) scoreElsewhere(p pick) (string, error) {
	r, options := x.Run, originalOptions(x.Run)
	if options == nil {
		return "", nil
	}
	original := r.Known.Entry.Original
	if isForOriginal(r) {
		if !x.isBare() {
			x.Note("%s", original.HowToSend)
		} else if !x.Bare {
			x.Note("#%d scores %.2f. This is only its code, since %s can read no more; --comments adds those.", p.member.ID, p.score, original.Name)
		}
		return "", nil
	}
	var scores [2]float64
	for i, options := range []map[string]string{r.Known.Options, options} {
		game, err := x.Games.Lookup(r.Setup.Game, options)
		if err != nil {
			return "", err
		}
		results, err := terminal.Showing(x.Console, "Scoring it for "+original.Name, func(ctx context.Context) ([]measure.Result, error) {
			return measure.Play(ctx, game, x.Cores(), r.Setup.Benchmark(), []engine.Warrior{p.warrior})
		})
		if err != nil {
			return "", err
		}
		scores[i] = results[0].Score("").Value
	}
	if scores[0] == scores[1] {
		return "", nil
	}
	note := fmt.Sprintf("Under the rules of %s it scores %.2f.", original.Name, scores[1])
	x.Note("#%d scores %.2f as bred. %s", p.member.ID, scores[0], note)
	terminal.Say(x.Err, "%s\n%s", original.HowToBreed, original.HowToSend)
	return note, nil
}

// ScoreUnseen scores a warrior at starts that the run never met, and words the result. It ends by a time, unless that
// is zero. It returns "" for a game whose matches play every start.
func ScoreUnseen(c *terminal.Console, r report.Run, w engine.Warrior, by time.Time) (string, error) {
	if measure.IsExact(r.Game) {
		return "", nil
	}
	results, err := terminal.Showing(c, "Scoring it on other placements", func(ctx context.Context) ([]measure.Result, error) {
		return measure.PlayUnseen(ctx, r.Game, c.Cores(), r.Setup.Benchmark(), []engine.Warrior{w}, by)
	})
	if err != nil {
		return "", err
	}
	score := results[0].Score("")
	return fmt.Sprintf("Score %.1f +/- %.1f (95%%) at %d placements that it was not bred on.", score.Value, score.Margin, 2*results[0].Starts()), nil
}

// scoreNotes begin with any scores from elsewhere. An empty one is not written.
func scoreNotes(r report.Run, p pick, unseen, elsewhere string) []string {
	m := p.member
	var minimised string
	if p.fought && p.tally.Battles() == m.Tally.Battles() && p.tally != m.Tally && r.EpochOf(m) == r.Latest.Stats.Epoch {
		minimised = fmt.Sprintf("Before it was minimised it scored %.2f.", m.Score)
	}
	against := fmt.Sprintf("a hill of %d", len(r.Setup.Hill))
	if epoch := r.EpochOf(m); epoch != r.Latest.Stats.Epoch && !p.fought {
		against = fmt.Sprintf("the hill of epoch %d", epoch)
	}
	if m.Estimated && !p.fought {
		against += ", estimated from its training"
	}
	return []string{unseen, fmt.Sprintf("Score %.2f against %s: %s.", p.score, against, terminal.DescribeTally(p.tally)), elsewhere, minimised}
}

// scoreLines finds those notes in a file, and that of the rules which they were under, with the lines in which they go on.
var scoreLines = regexp.MustCompile(`(?m)^;strategy ` +
	`(Score [\d.]+ (against (a hill of|the hill of epoch) \d|\+/- [\d.]+ \(95%\) at)|Before it was minimised it scored|Rules: --game |Under the rules of .* it scores).*\n(;strategy   .*\n)*`)
