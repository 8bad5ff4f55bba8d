// Package catalog knows games by name: each one's settings, operators and built-in hill.
//
// A [Catalog] is a value. A program adds its own game to [BuiltIn], or its own fitness, and
// hands the result to the commands, a driver or a worker.
package catalog

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"brood/engine"
	"brood/mutate"
	"brood/seeds"
)

// A Catalog is the games that a program plays.
type Catalog struct {
	// Games has the default first.
	Games []Entry
	// Fitnesses are the ways of turning tallies into fitness that a run may choose by name.
	Fitnesses map[string]engine.Fitness
}

// An Entry ties a game to its operators and its built-in hill.
type Entry struct {
	Name string
	// Suffix ends the names of its warriors' files. Games with the same one share a language.
	Suffix  string
	Options []Option
	// Open returns the game with a value for each option.
	Open func(Options) (engine.Game, mutate.Genetics, error)
	// Hill, if not nil, returns the built-in opponents as [seeds.Read] does. [seeds.From] makes one.
	Hill func(engine.Game) ([]seeds.Seed, error)
	// Holdout, if not nil, returns strong opponents that were bred apart from those, in the same way.
	Holdout func(engine.Game) ([]seeds.Seed, error)
	// Original is the program that its warriors are sent to, if that has other rules than the default.
	Original Program
}

// A Program is another one that plays a game.
type Program struct {
	// Name is as it stands in a sentence, and the next two are whole sentences.
	Name, HowToBreed, HowToSend string
	// Options make the game follow its rules.
	Options Options
	// CodeOnly is set if it cannot read comments.
	CodeOnly bool
}

// With returns the catalog with more games. They come first, so the first of them is the default.
func (c Catalog) With(games ...Entry) Catalog {
	c.Games = slices.Concat(games, slices.DeleteFunc(slices.Clone(c.Games), func(old Entry) bool {
		return slices.ContainsFunc(games, func(e Entry) bool { return e.Name == old.Name })
	}))
	return c
}

// WithFitness returns the catalog with one more fitness.
func (c Catalog) WithFitness(name string, fitness engine.Fitness) Catalog {
	fitnesses := map[string]engine.Fitness{}
	maps.Copy(fitnesses, c.Fitnesses)
	fitnesses[name] = fitness
	c.Fitnesses = fitnesses
	return c
}

// Names lists the games.
func (c Catalog) Names() (names []string) {
	for _, e := range c.Games {
		names = append(names, e.Name)
	}
	return names
}

// A Game is an entry, opened with a value for each of its options.
type Game struct {
	// Game is the game itself. Only it has the optional interfaces of package engine.
	engine.Game
	Genetics mutate.Genetics
	Entry    Entry
	Options  Options

	// hill and holdout read the built-in warriors, once.
	hill, holdout func() ([]seeds.Seed, error)
}

// Open returns a game with the chosen options, and the rest at their defaults.
func (c Catalog) Open(name string, chosen Options) (*Game, error) {
	i := slices.IndexFunc(c.Games, func(e Entry) bool { return e.Name == name })
	if i < 0 {
		return nil, fmt.Errorf("there is no game %q; this brood plays %s", name, strings.Join(c.Names(), ", "))
	}
	g := &Game{Entry: c.Games[i]}
	var err error
	if g.Options, err = g.Entry.complete(chosen); err != nil {
		return nil, err
	}
	g.Game, g.Genetics, err = g.Entry.Open(g.Options)
	if bound, ok := errors.AsType[*engine.RangeError](err); ok && chosen[bound.Name] == "" { // Another setting bounds it.
		return nil, fmt.Errorf("%w, which is its default; set --%s too", err, bound.Name)
	}
	if err != nil {
		return nil, err
	}
	g.hill = sync.OnceValues(func() ([]seeds.Seed, error) { return g.Entry.Hill(g.Game) })
	g.holdout = sync.OnceValues(func() ([]seeds.Seed, error) { return g.Entry.Holdout(g.Game) })
	return g, nil
}

// Hill returns the built-in opponents. If the rules refuse some, it returns the rest, and an error.
func (g *Game) Hill() (hill []engine.Entrant, err error) {
	all, err := g.Seeds()
	return entrants(all), err
}

// Holdout returns those of the built-in holdout that the rules allow, which may be none.
func (g *Game) Holdout() []engine.Entrant { return entrants(g.HoldoutSeeds()) }

// HoldoutSeeds is Holdout, with each one's file.
func (g *Game) HoldoutSeeds() []seeds.Seed {
	if g.Entry.Holdout == nil {
		return nil
	}
	all, _ := g.holdout() // The error is about those that are left out.
	return all
}

func entrants(all []seeds.Seed) (entrants []engine.Entrant) {
	for _, seed := range all {
		entrants = append(entrants, seed.Entrant)
	}
	return entrants
}

// Seeds is Hill, with each one's file. The caller must not change them.
func (g *Game) Seeds() ([]seeds.Seed, error) {
	if g.Entry.Hill == nil {
		return nil, fmt.Errorf("%s has no built-in hill", g.Entry.Name)
	}
	return g.hill()
}

// Lookup is an [engine.Lookup], for a run file or a cluster's worker.
func (c Catalog) Lookup(name string, options map[string]string) (engine.Game, error) {
	game, _, err := c.Breeding(name, options)
	return game, err
}

// Breeding returns a game and its genetics, for a driver.
func (c Catalog) Breeding(name string, options map[string]string) (engine.Game, mutate.Genetics, error) {
	g, err := c.Open(name, options)
	if err != nil {
		return nil, nil, err
	}
	return g.Game, g.Genetics, nil
}

// Fitness returns the one with that name.
func (c Catalog) Fitness(name string) (engine.Fitness, error) {
	if fitness := c.Fitnesses[name]; fitness != nil {
		return fitness, nil
	}
	if len(c.Fitnesses) == 0 {
		return nil, fmt.Errorf("there is no fitness %q; this brood has only --points", name)
	}
	return nil, fmt.Errorf("there is no fitness %q; this brood has %s", name, strings.Join(slices.Sorted(maps.Keys(c.Fitnesses)), ", "))
}
