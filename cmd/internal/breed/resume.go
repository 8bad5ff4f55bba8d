package breed

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/live"
	"brood/cmd/internal/load"
	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
	"brood/engine"
	"brood/evolve"
	"brood/store"
	"brood/store/driver"
)

type resumeFlags struct {
	driverFlags
	// Of setupFlags, those that are not changeable are known only so that a change can be refused.
	setupFlags
	addHill, dropHill, add []string
}

// changeable names the flags of a new run that a resumed one takes too.
var changeable = []string{"weight", "skip-bad", "holdout", "parts", "design", "avoid", "at-least"}

func (c commands) resumeCommand() terminal.Command {
	var f resumeFlags
	setup := c.setupFlags(&f.setupFlags)
	for _, flag := range setup {
		if name := flag.Names()[0]; !slices.Contains(changeable, name) {
			terminal.Hide(flag)
		}
	}
	return terminal.Command{
		Name:  "resume",
		Usage: "continue a run, with the same hill or a changed one",
		Description: terminal.Examples("The run goes on exactly as if it had never stopped. A change to its hill, population or steering begins an "+
			"epoch, in which the population is scored again; repeating the command adds no other. The value none lifts --design, --avoid or --at-least. "+
			"If --db names a folder, each run in it goes on, and the seeds that were not reached are started.",
			"brood resume --time 2h", "brood resume --add-hill rival.vna --weight rival=3 --time 8h", "brood resume --until-stalled 2h"),
		Flags: slices.Concat(c.driverFlags(&f.driverFlags), []cli.Flag{
			terminal.ListFlag(&f.addHill, "add-hill", "`PATH` opponents that join the hill"),
			terminal.ListFlag(&f.dropHill, "drop-hill", "`NAME` an opponent or a group that leaves the hill"),
			terminal.ListFlag(&f.add, "add", "`PATH` warriors that join the population, or a run for its own"),
		}, setup),
		Groups: c.flagGroups(),
		Run:    func([]string) error { return c.thenExport(&f.driverFlags, func() error { return c.resumeAll(&f) }) },
	}
}

func (c commands) resumeAll(f *resumeFlags) error {
	if err := f.check(c.Console); err != nil {
		return err
	}
	c.CatchSignals()
	paths, err := load.RunsIn([]string{f.db})
	f.resumed = true
	defer f.closeHub()
	for i := 0; i < len(paths) && err == nil && c.Ctx.Err() == nil; i++ {
		if err = c.resume(f, paths[i]); errors.Is(err, driver.ErrStopped) && i > 0 { // The earlier ones have gone on.
			err = nil
		}
	}
	if err != nil || paths[0] == f.db {
		return err
	}
	if err = c.startUnreached(&f.driverFlags); err == nil {
		c.suggest(f.db, "status", "resume", "plot", "export")
	}
	return err
}

func (c commands) resume(f *resumeFlags, path string) error {
	var change driver.Change
	var before evolve.Stats
	var holdout []engine.Entrant
	var holdoutWaits bool
	var closing time.Duration
	err := c.load.ReadRun(path, func(r report.Run) (err error) {
		if err := r.NeedGame("resume it with the program that made it"); err != nil {
			return err
		}
		l := c.load.ForGame(r.Known, f.SkipBad)
		if flag := changedFlag(l, f.setupFlags, r); flag != "" {
			return refuseChange(flag, path)
		}
		if !r.Running() {
			live.Remove(path) // One that a kill has left would make this run look suspended.
		}
		before, closing = r.Latest.Stats, c.closingTime(r.Known)
		change, err = changeOf(l, f, r.Setup)
		if holdout = change.Holdout; holdout == nil {
			holdout = r.Setup.Holdout
		}
		return err
	})
	if err != nil {
		return err
	}
	d := &display{commands: c, flags: &f.driverFlags, path: path, closing: closing, opened: func(e driver.Event) {
		now := e.Generation.Stats
		if now.Epoch > before.Epoch {
			terminal.Say(c.Err, "Epoch %d begins in generation %d: %s.", now.Epoch, now.Generation, terminal.Printable(report.DescribeEpoch(e.Setup.Epochs[now.Epoch-1])))
		} else if len(f.addHill)+len(f.dropHill)+len(f.add)+len(f.Weights)+len(f.parts) > 0 {
			c.Note("the run has those changes already, so no epoch begins.")
		}
		holdoutWaits = f.holdout != nil && slices.Contains(e.Setup.HoldoutChanges, now.Generation+1)
		c.noteNotHeldOut(holdout, e.Setup.Hill)
		c.noteKnownOpponents(change.AddHill, e.Setup.Hill)
		terminal.Say(c.Err, "Resuming %s after generation %d. Ctrl-C stops it safely.", terminal.Printable(path), now.Generation)
	}}
	err = d.breed("Scoring the population again", func(ctx context.Context, run driver.Driver) (*evolve.Generation, error) {
		return run.Resume(ctx, change)
	})
	if err == nil && d.idle {
		c.Note("nothing was bred, since %s.", f.limitReached(d.first))
	}
	if err == nil && holdoutWaits && !d.bred {
		c.Note("a new holdout begins with a new generation, so the run has its old one still.")
	}
	return err
}

// noteKnownOpponents tells of those that have not joined the hill, since it has their code under another name.
func (c commands) noteKnownOpponents(added, hill []engine.Entrant) {
	var known []string
	for _, e := range added {
		if i := engine.IndexOf(hill, e.Warrior); i >= 0 && hill[i].Name != e.Name {
			known = append(known, e.Name+" as "+hill[i].Name)
		}
	}
	if known != nil {
		c.Note("the hill has the same code already under another name: %s.", terminal.SomeOf(known))
	}
}

// limitReached says which one keeps a run from going on after that generation.
func (f *driverFlags) limitReached(s evolve.Stats) string {
	switch {
	case f.generations != nil && s.Generation >= *f.generations:
		return fmt.Sprintf("--generations counts from the run's start, and it is at %d", s.Generation)
	case f.battles > 0 && s.Battles >= f.battles:
		return fmt.Sprintf("--battles counts from the run's start, and it has %s", terminal.Commas(s.Battles))
	case f.stalled == nil:
		return "--time ran out before a generation was done"
	case f.time == nil:
		return "the run has gone without a gain for longer than --until-stalled"
	}
	return "--time or --until-stalled was reached first"
}

func changeOf(l load.Warriors, f *resumeFlags, setup store.Setup) (driver.Change, error) {
	added, err := l.Opponents(f.addHill)
	change := driver.Change{AddHill: added.Entrants(), DropHill: f.dropHill, Weights: added.Weights}
	maps.Copy(change.Weights, f.Weights)
	change.Design, change.Avoid, change.AtLeast = unlessNone(f.settings.Design), unlessNone(f.settings.Avoid), unlessNone(f.settings.AtLeast)
	var addErr, holdoutErr, partsErr error
	change.Parts, partsErr = l.Parts(f.parts)
	if f.add != nil {
		change.Add, addErr = l.Founders(f.add, &setup)
	}
	if f.holdout != nil {
		change.Holdout, holdoutErr = l.NamedHoldout(f.holdout)
	} else if len(setup.Holdout) == 0 && !setup.NoHoldout {
		change.Holdout = l.Game.Holdout()
	}
	return change, errors.Join(err, addErr, holdoutErr, partsErr)
}

// unlessNone returns a flag's values. For "none" that is an empty list, and not nil.
func unlessNone(values []string) []string {
	if slices.Equal(values, []string{"none"}) {
		return []string{}
	}
	return values
}

func refuseChange(flag, path string) error {
	remedy := "Start a new run from its population instead, which keeps its rules:\n  brood run --db new.db --init " + terminal.ShellWord(path) + " --hill " + terminal.ShellWord(path) + " ..."
	if instead, ok := map[string]string{"hill": "--add-hill and --drop-hill change its hill.", "init": "--add brings in warriors."}[flag]; ok {
		remedy = instead
	}
	return terminal.Usagef("--%s would change the run's history, so it cannot be resumed with that. %s", flag, remedy)
}

// changedFlag names one that differs from what the run was set up with, or returns "".
func changedFlag(l load.Warriors, f setupFlags, r report.Run) string {
	stored := r.Setup.Settings.Fields()
	for i, field := range f.settings.Fields() {
		if f.given[field.Name] && !slices.Contains(changeable, field.Name) && !sameSetting(field, stored[i]) {
			return field.Name
		}
	}
	for _, name := range slices.Sorted(maps.Keys(f.rules.Options)) {
		options := maps.Clone(r.Known.Options)
		options[name] = f.rules.Options[name]
		if g, err := l.Games.Open(r.Setup.Game, options); err != nil || !maps.Equal(g.Options, r.Known.Options) {
			return name
		}
	}
	sameSource := func(given, stored string) bool {
		return filepath.Clean(given) == filepath.Clean(report.RunOrigin.ReplaceAllString(stored, ""))
	}
	switch {
	case f.rules.Game != "" && f.rules.Game != r.Setup.Game:
		return "game"
	case f.Hill != nil && !sameOpponents(l, f.Hill, r.Setup.Hill):
		return "hill"
	case f.init != nil && !slices.EqualFunc(f.init, r.Setup.Init, sameSource):
		return "init"
	}
	return ""
}

func sameOpponents(l load.Warriors, paths []string, stored []engine.Entrant) bool {
	given, err := l.Opponents(paths)
	return err == nil && slices.EqualFunc(given.Entrants(), stored, engine.SameCode)
}

// noteNotHeldOut tells of the holdout's warriors that are on the hill.
func (c commands) noteNotHeldOut(holdout, hill []engine.Entrant) {
	onHill := slices.DeleteFunc(slices.Clone(holdout), func(e engine.Entrant) bool { return engine.IndexOf(hill, e.Warrior) < 0 })
	if len(onHill) > 0 && len(onHill) == len(holdout) {
		c.Note("all of the holdout is on the hill, so the run has none; name other warriors with --holdout.")
	} else if len(onHill) > 0 {
		c.Note("a warrior on the hill is not held out, so the holdout is without %s.", terminal.SomeOf(engine.Names(onHill)))
	}
}
