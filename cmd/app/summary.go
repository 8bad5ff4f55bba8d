package app

import (
	"context"
	"fmt"

	"brood/cmd/internal/measure"
	"brood/cmd/internal/report"
	"brood/engine"
)

// summarise ends a command that breeds. The run is stored, so it does not matter if nobody reads this.
// A run that is not alone, but one of a folder, gets no suggestions of its own.
func (c *console) summarise(path string, bred, alone bool) error {
	return c.readRun(path, func(r run) error {
		tuning, err := r.Tuning()
		if err != nil {
			return err
		} else if tuning != nil {
			c.summariseTuning(r, tuning)
		} else {
			c.summariseBreeding(r, bred)
		}
		if err := c.summariseDescent(r); err != nil || !alone {
			return err
		}
		next := []string{"resume", "serve", "plot", "export", "lineage"}
		if tuning != nil {
			next = []string{"resume", "serve", "plot --kind markers", "export"}
		}
		if r.Latest.Finished {
			next = next[1:]
		}
		c.suggest(path, next...)
		return nil
	})
}

// suggest lists commands for a run, or for a folder of them.
func (c *console) suggest(path string, commands ...string) {
	say(c.err, "Next:")
	for _, command := range commands {
		say(c.err, "    brood %s%s", command, dbArgument(path))
	}
}

func (c *console) summariseBreeding(r run, bred bool) {
	g, champion := r.Latest, r.Latest.Champion()
	code, _ := report.LaidOut(r.Game, engine.Entrant{Warrior: champion.Warrior}, layoutWidth-len(indent("")))
	say(c.unbuffered, "Generation %d, after %s battles. The champion, #%d, scores %.1f with size %d:\n\n%s\n",
		g.Stats.Generation, commas(g.Stats.Battles), champion.ID, champion.Score, champion.Warrior.Size(), indent(code))
	if bred { // A signal skips this, or cuts it short.
		if unseen, _ := c.scoreUnseen(r, champion.Warrior); unseen != "" {
			say(c.unbuffered, "%s\n", unseen)
		}
	}
	if s := g.Stats; s.Holdout != nil {
		say(c.unbuffered, "Against the holdout of %s it scores %s.", counted(len(r.Setup.Holdout), "stranger"), withMargin(*s.Holdout, s.HoldoutMargin))
	}
	if trend, err := r.Trend(); err == nil {
		say(c.unbuffered, "%s\n", wrapped(trend.Advice, layoutWidth, ""))
	}
}

// scoreUnseen scores a warrior at starts that the run never met, and words the result. It returns "" for
// a game whose matches play every start.
func (c *console) scoreUnseen(r run, w engine.Warrior) (string, error) {
	unseen, ok := measure.Unseen(r.game.Game, len(r.Setup.Hill))
	if !ok {
		return "", nil
	}
	results, err := showing(c, "Scoring it on other placements", func(ctx context.Context) ([]measure.Result, error) {
		return measure.Play(ctx, unseen, c.cores(), r.Setup.Benchmark(), []engine.Warrior{w})
	})
	if err != nil {
		return "", err
	}
	score := results[0].Score("")
	return fmt.Sprintf("Score %.1f +/- %.1f (95%%) at %d placements that it was not bred on.", score.Value, score.Margin, 2*len(unseen.Starts())), nil
}
