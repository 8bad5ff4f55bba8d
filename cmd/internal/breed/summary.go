package breed

import (
	"slices"

	"brood/cmd/internal/entry"
	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
	"brood/engine"
)

// summarise ends a command that breeds. The run is stored, so it does not matter if nobody reads this.
// A run that is not alone, but one of a folder, gets no suggestions of its own.
func (d *display) summarise() error {
	return d.load.ReadRun(d.path, func(r report.Run) error {
		gains, err := r.Gains()
		if err != nil {
			return err
		}
		tuning, err := r.Tuning()
		if err != nil {
			return err
		} else if tuning != nil {
			d.summariseTuning(r, tuning)
		} else {
			d.summariseBreeding(r, gains, d.bred)
		}
		if limit := d.limits.Stalled; d.bred && limit > 0 && r.Latest.Stats.Seconds-gains.Last.Seconds >= limit.Seconds() {
			d.Note("the run has stopped after %s without a gain, as --until-stalled asks.", limit)
		}
		if err := d.summariseDescent(r); err != nil || d.path != d.flags.db {
			return err
		}
		next := []string{"resume", "serve", "plot", "export", "lineage"}
		if tuning != nil {
			next = []string{"resume", "serve", "plot --kind markers", "export"}
		}
		if d.flags.hubAddress != "" {
			next[0] += " --hub " + terminal.ShellWord(d.flags.hubAddress)
		}
		if r.Latest.Finished {
			next = next[1:]
		}
		d.suggest(d.path, next...)
		return nil
	})
}

// suggest lists commands for a run, or for a folder of them.
func (c commands) suggest(path string, commands ...string) {
	terminal.Say(c.Err, "Next:")
	for _, command := range commands {
		terminal.Say(c.Err, "    brood %s%s", command, terminal.DBArgument(path))
	}
}

func (c commands) summariseBreeding(r report.Run, gains report.Gains, bred bool) {
	g, champion := r.Latest, r.Latest.Champion()
	code, _ := report.LaidOut(r.Game, engine.Entrant{Warrior: champion.Warrior}, terminal.LayoutWidth-len(terminal.Indent("")))
	terminal.Say(c.Unbuffered, "Generation %d, after %s battles. The champion, #%d, scores %.1f with size %d:\n\n%s\n",
		g.Stats.Generation, terminal.Commas(g.Stats.Battles), champion.ID, champion.Score, champion.Warrior.Size(), terminal.Indent(code))
	if bred { // A signal skips this, or cuts it short.
		if unseen, _ := entry.ScoreUnseen(c.Console, r, champion.Warrior); unseen != "" {
			terminal.Say(c.Unbuffered, "%s\n", unseen)
		}
	}
	if s := g.Stats; s.Holdout != nil {
		terminal.Say(c.Unbuffered, "Against the holdout of %s it scores %s.", terminal.Counted(len(r.Setup.Holdout), "stranger"), terminal.WithMargin(*s.Holdout, s.HoldoutMargin))
	}
	if trend, err := r.Trend(gains); err == nil {
		terminal.Say(c.Unbuffered, "%s\n", terminal.Wrapped(trend.Advice, terminal.LayoutWidth, ""))
	}
}

// summariseDescent says what has become of the user's own founders, if there are any.
func (c commands) summariseDescent(r report.Run) error {
	descent, err := r.Descent()
	if err != nil || !slices.ContainsFunc(descent, r.Gave) {
		return err
	}
	_ = terminal.PrintTable(c.Unbuffered, append(r.DescentRows(descent), "")) // Nobody need read a summary.
	if r.DyingOut(descent) {
		c.Note("few members or none descend from your founders; a new run with --init-only breeds from them alone.")
	}
	return nil
}
