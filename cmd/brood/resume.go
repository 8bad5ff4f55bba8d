package main

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/urfave/cli/v2"

	"brood/engine"
	"brood/evolve"
	"brood/store"
)

func resumeCommand() *cli.Command {
	flags := sittingFlags()
	for _, flag := range setupFlags() { // They are known only so that a change can be refused.
		reflect.ValueOf(flag).Elem().FieldByName("Hidden").SetBool(true)
		flags = append(flags, flag)
	}
	return &cli.Command{
		Name:  "resume",
		Usage: "continue a run",
		Description: examples("The run goes on exactly as if it had never stopped.",
			"brood resume --time 2h", "brood resume --db rivals.db --generations 1000 --workers 4"),
		Flags:  flags,
		Action: resumeRun,
	}
}

func resumeRun(c *cli.Context) error {
	s, err := newSitting(c)
	if err != nil {
		return err
	}
	defer s.close()
	return s.breed(func(w *store.Writer) (*evolve.Breeder, error) {
		g := w.Game.(*game)
		for _, flag := range setupFlags() {
			if name := flag.Names()[0]; c.IsSet(name) && g.changes(c, name, w.Setup) {
				return nil, usagef("--%s would change the run's history, so it cannot be resumed with that. "+
					"Start a new run from its population instead, which keeps its rules:\n"+
					"  brood run --db new.db --init %s --hill %[2]s ...", name, shellWord(s.path))
			}
		}
		say(c.App.ErrWriter, "Resuming %s after generation %d. Ctrl-C stops it safely.", printable(s.path), w.Latest.Stats.Generation)
		return s.breeder(g, w.Setup)
	})
}

// changes reports whether a flag differs from what the run was set up with.
func (g *game) changes(c *cli.Context, flag string, setup store.Setup) bool {
	differs := func(stored []engine.Entrant) bool {
		given, err := g.loadOpponents(c, c.StringSlice(flag))
		return err != nil || !slices.EqualFunc(given, stored, func(a, b engine.Entrant) bool {
			return a.Warrior.String() == b.Warrior.String()
		})
	}
	switch flag {
	case "hill":
		return differs(setup.Hill)
	case "holdout":
		return differs(setup.Holdout)
	case "without":
		return !slices.Equal(c.StringSlice(flag), setup.Settings.Without)
	case "init":
		return !slices.Equal(c.StringSlice(flag), setup.Init)
	}
	stored := g.settings(setup)
	stored["game"] = setup.Game
	return fmt.Sprint(c.Value(flag)) != fmt.Sprint(stored[flag])
}
