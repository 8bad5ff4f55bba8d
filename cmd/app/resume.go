package app

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/urfave/cli/v2"

	"brood/engine"
	"brood/evolve"
	"brood/store"
	"brood/store/driver"
)

type resumeFlags struct {
	driverFlags
	// Of setupFlags, weights and skipBad are for an epoch, and holdout may change too. The rest are known only so that a change can be refused.
	setupFlags
	addHill, dropHill, add []string
}

func (c *console) resumeCommand() command {
	var f resumeFlags
	setup := c.setupFlags(&f.setupFlags)
	for _, flag := range setup {
		if name := flag.Names()[0]; name != "weight" && name != "skip-bad" && name != "holdout" {
			hide(flag)
		}
	}
	return command{
		name:  "resume",
		usage: "continue a run, with the same hill or a changed one",
		description: examples("The run goes on exactly as if it had never stopped. A change to its hill or population begins an "+
			"epoch, in which the population is scored again; repeating the command adds no other. If --db names a folder, each run in it goes on.",
			"brood resume --time 2h", "brood resume --add-hill rival.vna --weight rival=3 --time 8h", "brood resume --until-stalled 2h"),
		flags: slices.Concat(c.driverFlags(&f.driverFlags), []cli.Flag{
			listFlag(&f.addHill, "add-hill", "`PATH` opponents that join the hill"),
			listFlag(&f.dropHill, "drop-hill", "`NAME` an opponent or a group that leaves the hill"),
			listFlag(&f.add, "add", "`PATH` warriors that join the population, or a run for its own"),
		}, setup),
		run: func([]string) error { return c.resumeAll(&f) },
	}
}

func (c *console) resumeAll(f *resumeFlags) error {
	if err := f.check(c); err != nil {
		return err
	}
	c.catchSignals()
	paths, err := runsIn([]string{f.db})
	for i := 0; i < len(paths) && err == nil && c.ctx.Err() == nil; i++ {
		err = c.resume(f, paths[i])
	}
	if err == nil && paths[0] != f.db {
		c.suggest(f.db, "resume", "plot", "history")
	}
	return err
}

func (c *console) resume(f *resumeFlags, path string) error {
	var change driver.Change
	var before evolve.Stats
	var holdout []engine.Entrant
	var holdoutWaits bool
	err := c.readRun(path, func(r run) (err error) {
		if err := r.needGame("resume it with the program that made it"); err != nil {
			return err
		}
		l := loader{c, r.game, f.skipBad}
		if flag := l.changedFlag(f.setupFlags, r); flag != "" {
			return refuseChange(flag, path)
		}
		if !r.Running() {
			removeLiveStatus(path) // One that a kill has left would make this run look suspended.
		}
		before = r.Latest.Stats
		change, err = l.change(f, r.Setup)
		if holdout = change.Holdout; holdout == nil {
			holdout = r.Setup.Holdout
		}
		return err
	})
	if err != nil {
		return err
	}
	d := &display{console: c, flags: &f.driverFlags, path: path, opened: func(e driver.Event) {
		now := e.Generation.Stats
		if now.Epoch > before.Epoch {
			say(c.err, "Epoch %d begins in generation %d: %s.", now.Epoch, now.Generation, printable(describeEpoch(e.Setup.Epochs[now.Epoch-1])))
		} else if len(f.addHill)+len(f.dropHill)+len(f.add)+len(f.weights) > 0 {
			c.note("the run has those changes already, so no epoch begins.")
		}
		holdoutWaits = f.holdout != nil && slices.Contains(e.Setup.HoldoutChanges, now.Generation+1)
		c.noteNotHeldOut(holdout, e.Setup.Hill)
		c.noteKnownOpponents(change.AddHill, e.Setup.Hill)
		say(c.err, "Resuming %s after generation %d. Ctrl-C stops it safely.", printable(path), now.Generation)
	}}
	err = d.breed("Scoring the population again", func(ctx context.Context, run driver.Driver) (*evolve.Generation, error) {
		return run.Resume(ctx, change)
	})
	if err == nil && d.idle {
		c.note("nothing was bred, since %s.", f.limitReached(d.first))
	}
	if err == nil && holdoutWaits && !d.bred {
		c.note("a new holdout begins with a new generation, so the run has its old one still.")
	}
	return err
}

// noteKnownOpponents tells of those that have not joined the hill, since it has their code under another name.
func (c *console) noteKnownOpponents(added, hill []engine.Entrant) {
	var known []string
	for _, e := range added {
		if i := indexOf(hill, e.Warrior); i >= 0 && hill[i].Name != e.Name {
			known = append(known, e.Name+" as "+hill[i].Name)
		}
	}
	if known != nil {
		c.note("the hill has the same code already under another name: %s.", someOf(known))
	}
}

// limitReached says which one keeps a run from going on after that generation.
func (f *driverFlags) limitReached(s evolve.Stats) string {
	switch {
	case f.generations != nil && s.Generation >= *f.generations:
		return fmt.Sprintf("--generations counts from the run's start, and it is at %d", s.Generation)
	case f.battles > 0 && s.Battles >= f.battles:
		return fmt.Sprintf("--battles counts from the run's start, and it has %s", commas(s.Battles))
	case f.stalled == nil:
		return "--time ran out before a generation was done"
	case f.time == nil:
		return "the run has gone without a gain for longer than --until-stalled"
	}
	return "--time or --until-stalled was reached first"
}

func (l loader) change(f *resumeFlags, setup store.Setup) (driver.Change, error) {
	added, err := l.opponents(f.addHill)
	change := driver.Change{AddHill: added.entrants(), DropHill: f.dropHill, Weights: added.weights}
	maps.Copy(change.Weights, f.weights)
	var addErr, holdoutErr error
	if f.add != nil {
		change.Add, addErr = l.founders(f.add, &setup)
	}
	if f.holdout != nil {
		change.Holdout, holdoutErr = l.namedHoldout(f.holdout)
	} else if len(setup.Holdout) == 0 && !setup.NoHoldout && setup.HoldoutChanges == nil {
		change.Holdout = l.game.Holdout()
	}
	return change, errors.Join(err, addErr, holdoutErr)
}

func refuseChange(flag, path string) error {
	remedy := "Start a new run from its population instead, which keeps its rules:\n  brood run --db new.db --init " + shellWord(path) + " --hill " + shellWord(path) + " ..."
	if instead, ok := map[string]string{"hill": "--add-hill and --drop-hill change its hill.", "init": "--add brings in warriors."}[flag]; ok {
		remedy = instead
	}
	return usagef("--%s would change the run's history, so it cannot be resumed with that. %s", flag, remedy)
}

// changedFlag names one that differs from what the run was set up with, or returns "".
func (l loader) changedFlag(f setupFlags, r run) string {
	stored := r.Setup.Settings.Fields()
	for i, field := range f.settings.Fields() {
		if f.given[field.Name] && !sameSetting(field, stored[i]) {
			return field.Name
		}
	}
	for _, name := range slices.Sorted(maps.Keys(f.rules.options)) {
		options := maps.Clone(r.game.Options)
		options[name] = f.rules.options[name]
		if g, err := l.games.Open(r.Setup.Game, options); err != nil || !maps.Equal(g.Options, r.game.Options) {
			return name
		}
	}
	sameSource := func(given, stored string) bool {
		return filepath.Clean(given) == filepath.Clean(runOrigin.ReplaceAllString(stored, ""))
	}
	switch {
	case f.rules.game != "" && f.rules.game != r.Setup.Game:
		return "game"
	case f.hill != nil && !l.sameOpponents(f.hill, r.Setup.Hill):
		return "hill"
	case f.init != nil && !slices.EqualFunc(f.init, r.Setup.Init, sameSource):
		return "init"
	}
	return ""
}

func (l loader) sameOpponents(paths []string, stored []engine.Entrant) bool {
	given, err := l.opponents(paths)
	return err == nil && slices.EqualFunc(given.entrants(), stored, func(a, b engine.Entrant) bool { return a.Warrior.String() == b.Warrior.String() })
}
