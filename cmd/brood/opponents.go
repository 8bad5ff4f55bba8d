package main

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"brood/engine"
	"brood/seeds"
)

// Finding opponents: on the built-in hill, in a run, or in files.

func (g *game) builtInSeeds() ([]seeds.Seed, error) { return seeds.Read(g, g.row.seeds...) }

func (g *game) builtInHill() (hill []engine.Entrant, err error) {
	all, err := g.builtInSeeds()
	for _, seed := range all {
		hill = append(hill, seed.Entrant)
	}
	return hill, err
}

func (g *game) builtIn(name string, notAFile error) reading {
	if e, ok := g.seedNamed(name); ok {
		return reading{path: name, Entrant: e}
	}
	if !errors.Is(notAFile, fs.ErrNotExist) || strings.ContainsAny(name, `./\`) {
		return reading{path: name, err: pathError(name, notAFile)}
	}
	remedy := `"brood seeds" lists those`
	if others := gamesWhere(func(other *game) bool { _, ok := other.seedNamed(name); return ok }); slices.Contains(others, g.row.name) {
		remedy = "the one of that name does not suit these rules"
	} else if others != nil {
		remedy = "there is one of that name with --game " + strings.Join(others, " or ")
	}
	return reading{path: name, err: fmt.Errorf("%q is no file, folder or built-in warrior; %s", name, remedy)}
}

func (g *game) seedNamed(name string) (engine.Entrant, bool) {
	hill, _ := g.builtInHill() // Those that suit the rules can be named, even if not all do.
	if i := slices.IndexFunc(hill, func(e engine.Entrant) bool { return e.Name == name }); i >= 0 {
		return hill[i], true
	}
	return engine.Entrant{}, false
}

// loadOpponents is load, where a run file stands for its hill.
func (g *game) loadOpponents(c *cli.Context, paths []string) (all []engine.Entrant, err error) {
	for _, path := range paths {
		if isRunFile(path) {
			err = errors.Join(err, g.readSameGame(path, func(r run) error {
				all = append(all, r.Setup.Hill...)
				return nil
			}))
			continue
		}
		entrants, failed := g.load(c, []string{path})
		all, err = append(all, entrants...), errors.Join(err, failed)
	}
	return all, err
}

// chosenHill is loadHill for a command with [warriorFlags], where --db stands in for no paths.
func (g *game) chosenHill(c *cli.Context, paths []string) ([]engine.Entrant, error) {
	if len(paths) == 0 && c.IsSet("db") {
		paths = []string{c.String("db")}
	}
	return g.loadHill(c, paths)
}

// loadHill is loadOpponents, with the built-in hill for no paths.
func (g *game) loadHill(c *cli.Context, paths []string) ([]engine.Entrant, error) {
	if len(paths) == 0 {
		hill, err := g.builtInHill()
		if err != nil {
			return nil, fmt.Errorf("%w; name opponents of your own with --hill", err)
		}
		return hill, nil
	}
	return g.loadOpponents(c, paths)
}
