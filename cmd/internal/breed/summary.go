package breed

import (
	"slices"
	"time"

	"brood/cmd/internal/entry"
	"brood/cmd/internal/measure"
	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
	"brood/engine"
	"brood/seeds/catalog"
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
			d.summariseTuning(r, tuning, d.end)
		} else {
			d.summariseBreeding(r, gains)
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

// closingTime is about how long a summary's scores take in a game.
func (c commands) closingTime(g *catalog.Game) time.Duration {
	const battles, step = 60_000, 2 * time.Nanosecond
	if measure.IsExact(g.Game) {
		return 0
	}
	return battles * time.Duration(g.Genetics.Terrain().Steps) * step / time.Duration(max(c.Cores(), 1))
}

// suggest lists commands for a run, or for a folder of them.
func (c commands) suggest(path string, commands ...string) {
	terminal.Say(c.Err, "Next:")
	for _, command := range commands {
		terminal.Say(c.Err, "    brood %s%s", command, terminal.DBArgument(path))
	}
}

func (d *display) summariseBreeding(r report.Run, gains report.Gains) {
	c := d.commands
	g, champion := r.Latest, r.Latest.Champion()
	code, _ := report.LaidOut(r.Game, engine.Entrant{Warrior: champion.Warrior}, terminal.LayoutWidth-len(terminal.Indent("")))
	terminal.Say(c.Unbuffered, "Generation %d, after %s battles. The champion, #%d, scores %.1f with size %d:\n\n%s\n",
		g.Stats.Generation, terminal.Commas(g.Stats.Battles), champion.ID, champion.Score, champion.Warrior.Size(), terminal.Indent(code))
	if r.Grammar().IsStart(champion.Genome) {
		terminal.Say(c.Unbuffered, "%s\n", report.StillAStart)
	}
	if champion.Shortfall > 0 {
		c.Note("no warrior scores what --at-least asks yet, and the champion is %.1f short.", champion.Shortfall)
	}
	if d.bred { // A signal skips this, or cuts it short.
		if unseen, _ := entry.ScoreUnseen(c.Console, r, champion.Warrior, d.end); unseen != "" {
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
	return nil
}
