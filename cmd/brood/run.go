package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"brood/cmd/brood/internal/safefile"
	"brood/engine"
	"brood/evolve"
	"brood/store"
)

func runCommand() *cli.Command {
	return &cli.Command{
		Name:  "run",
		Usage: "start breeding",
		Description: examples("Breeds until a limit is reached, or until Ctrl-C. Nothing is lost either way.",
			"brood run --time 8h",
			"brood run --db rivals.db --hill rivals/ --init random --seed 7"),
		Flags:  slices.Concat(sittingFlags(), setupFlags()),
		Action: startRun,
	}
}

// setupFlags decide a run's history.
func setupFlags() []cli.Flag {
	standard := evolve.Defaults()
	return append([]cli.Flag{
		hillFlag(),
		pathsFlag("holdout", "`PATH` opponents that are reported on, but never selected against"),
		pathsFlag("init", "`SOURCE` the founders: hill (the default), random, or a path to warriors or to an earlier run"),
		seedFlag(),
		&cli.IntFlag{Name: "population", Value: standard.Population, Usage: "keep at most `N` warriors"},
		&cli.IntFlag{Name: "children", Value: standard.Children, Usage: "breed `N` children in a generation"},
		&cli.Float64Flag{Name: "mutations", Value: standard.Mutations, Usage: "make `X` edits in a child, on average"},
		&cli.Float64Flag{Name: "crossover", Value: standard.Crossover, Usage: "give two parents to the share `P` of children"},
		switchFlag("coevolve", "let a hall of fame join the opponents"),
		&cli.StringSliceFlag{Name: "without", Usage: "`PART` switch off a part of the search: " + strings.Join(evolve.Parts(), ", ")},
	}, gameFlags(true)...)
}

func chosenSettings(c *cli.Context) evolve.Settings {
	return evolve.Settings{Seed: seed(c), Population: c.Int("population"), Children: c.Int("children"),
		Mutations: c.Float64("mutations"), Crossover: c.Float64("crossover"), Coevolve: c.Bool("coevolve"), Without: c.StringSlice("without")}
}

func startRun(c *cli.Context) error {
	s, err := newSitting(c)
	if err != nil {
		return err
	}
	defer s.close()
	g, err := gameFollowing(c, slices.Concat(c.StringSlice("init"), c.StringSlice("hill"))...)
	if err != nil {
		return err
	}
	setup := store.Setup{Game: g.row.name, Options: g.options, Settings: chosenSettings(c), Created: time.Now().UTC().Truncate(time.Second)}
	if err := setup.Settings.Validate(); err != nil {
		return usageError{err}
	}
	if info, err := os.Lstat(s.path); err == nil && !info.IsDir() {
		return taken(s.path)
	}
	var hillErr, holdoutErr error
	setup.Hill, hillErr = g.loadHill(c, c.StringSlice("hill"))
	setup.Holdout, holdoutErr = g.loadOpponents(c, c.StringSlice("holdout"))
	if err := errors.Join(hillErr, holdoutErr, safefile.Check(s.path)); err != nil {
		return err
	}
	founders, err := g.founders(c, &setup)
	if err != nil {
		return err
	}
	breeder, err := s.breeder(g, setup)
	if err != nil {
		return err
	}

	say(c.App.ErrWriter, "Breeding %s against %s into %s, with seed %d.\nCtrl-C stops it safely.",
		setup.Game, counted(len(setup.Hill), "opponent"), printable(s.path), setup.Settings.Seed)
	for _, e := range setup.Holdout {
		if indexOf(setup.Hill, e.Warrior) >= 0 {
			say(c.App.ErrWriter, "Note: %s is on the hill too, so it is not held out.", e.Name)
		}
	}
	first, err := s.found(breeder, founders)
	if err == nil {
		err = store.Create(s.path, setup, first)
	}
	if errors.Is(err, os.ErrExist) {
		return taken(s.path)
	}
	if err != nil {
		return err
	}
	if kept := len(slices.DeleteFunc(slices.Clone(first.Population), func(m *evolve.Member) bool { return m.Name == "" })); c.IsSet("init") && kept < len(founders) {
		say(c.App.ErrWriter, "Note: %d of the %d founders are kept: the best of each niche, in half the population.", kept, len(founders))
	}
	return s.breed(func(*store.Writer) (*evolve.Breeder, error) { return breeder, nil })
}

// found makes generation 0. Without it there is no run,
// so the time limit ends it only if no core and no worker is there to fight.
func (s *sitting) found(breeder *evolve.Breeder, founders []engine.Entrant) (*evolve.Generation, error) {
	unserved := func() bool { return s.coordinator != nil && cores(s.c) == 0 && len(s.coordinator.Workers()) == 0 }
	defer time.AfterFunc(3*time.Second, func() {
		if !unserved() {
			say(s.c.App.ErrWriter, "Still scoring generation 0, which even --time waits for.")
		}
	}).Stop()
	ctx, giveUp := context.WithCancel(s.signalled)
	defer giveUp()
	defer context.AfterFunc(s.timed, func() {
		if unserved() {
			giveUp()
		}
	})()
	first, err := unlessStopped(s, func() (*evolve.Generation, error) { return breeder.Found(ctx, founders) })
	if errors.Is(err, context.Canceled) {
		return nil, errors.New("no worker answered within --time, so no run was made")
	}
	return first, err
}

func taken(path string) error {
	return fmt.Errorf("%s exists already; continue it with \"brood resume%s\", or give the new run another name with --db",
		path, dbArgument(path))
}

// founders reads --init, and notes in setup where they came from.
func (g *game) founders(c *cli.Context, setup *store.Setup) (founders []engine.Entrant, err error) {
	sources := c.StringSlice("init")
	if len(sources) == 0 {
		sources = []string{"hill"}
	}
	for _, source := range sources {
		var more []engine.Entrant
		switch {
		case source == "random":
		case source == "hill": // An opponent may be of any size, but only those that fit give genes.
			more = slices.DeleteFunc(slices.Clone(setup.Hill), func(e engine.Entrant) bool { return g.genetics.Misfit(e.Warrior) != nil })
		case isRunFile(source):
			more, source, err = g.populationOf(source)
		default:
			more, err = g.load(c, []string{source})
		}
		if err != nil {
			return nil, err
		}
		founders, setup.Init = append(founders, more...), append(setup.Init, source)
	}
	return founders, nil
}

// populationOf returns an earlier run's population, and says where it came from.
// The names of its members keep the credit for their ancestors.
func (g *game) populationOf(path string) (founders []engine.Entrant, origin string, err error) {
	err = g.readSameGame(path, func(r run) error {
		origin = fmt.Sprintf("%s (seed %d, generation %d)", path, r.Setup.Settings.Seed, r.Latest.Stats.Generation)
		for _, m := range r.Latest.Population {
			founder := m.Entrant
			credits, err := r.credits(m)
			if err != nil {
				return err
			}
			if founder.Name == "" {
				founder.Name, founder.Author = r.bredName(m), strings.Join(append([]string{"bred by brood"}, credits...), ", from ")
			}
			founders = append(founders, founder)
		}
		return nil
	})
	return founders, origin, err
}
