package app

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"brood/engine"
	"brood/evolve"
	"brood/seeds/catalog"
	"brood/store"
)

// Finding opponents: on the built-in hill, in a run, or in files.

// hillFlags choose opponents.
type hillFlags struct {
	hill    []string
	weights map[string]float64
	skipBad bool
}

func (f *hillFlags) opponentFlags() []cli.Flag {
	return []cli.Flag{
		listFlag(&f.hill, "hill", "`PATH` opponents in place of the built-in hill: a file, a folder, or a run for its hill and rules"),
		f.weightFlag(), f.skipBadFlag(),
	}
}

func (f *hillFlags) weightFlag() cli.Flag {
	return &cli.StringSliceFlag{Name: "weight", Usage: "`NAME=X` a group or an opponent counts X times", KeepSpace: true, Action: set(func(pairs []string) error {
		f.weights = map[string]float64{}
		for _, pair := range pairs {
			at := strings.LastIndexByte(pair, '=')
			weight, err := strconv.ParseFloat(strings.TrimSpace(pair[at+1:]), 64)
			if at < 1 || err != nil {
				return usagef("--weight must be a name and a number, such as scn=2, not %q", pair)
			}
			f.weights[strings.TrimRight(pair[:at], "/ ")] = weight
		}
		return nil
	})}
}

func (f *hillFlags) skipBadFlag() cli.Flag {
	return switchFlag(&f.skipBad, "skip-bad", "leave out the files that do not parse")
}

// A hill is opponents as they were read, and the weights of those that have one.
type hill struct {
	opponents []reading
	weights   map[string]float64
}

func (h hill) entrants() []engine.Entrant { return entrantsOf(h.opponents) }

func (h hill) benchmark() evolve.Benchmark { return evolve.NewBenchmark(h.entrants(), h.weights) }

// hill returns the opponents that the flags choose. If there is no built-in hill to fall back on, the
// error says that others can be named in that way.
func (l loader) hill(f hillFlags, way string) (h hill, err error) {
	if h, err = l.opponents(f.hill); err != nil {
		return h, err
	}
	if len(f.hill) == 0 {
		builtIn, err := l.game.Hill()
		if err != nil {
			return h, fmt.Errorf("%w; name warriors of your own %s", err, way)
		}
		for _, e := range builtIn {
			h.opponents = append(h.opponents, reading{path: e.Name, Entrant: e})
		}
	}
	if err := evolve.CheckWeights(h.entrants(), f.weights); err != nil {
		return h, usageError{err}
	}
	maps.Copy(h.weights, f.weights)
	if slices.Max(h.benchmark().Weights) == 0 {
		return h, usagef("with those weights no opponent counts")
	}
	return h, nil
}

// opponents reads warriors, where a run file stands for its hill.
func (l loader) opponents(paths []string) (h hill, err error) {
	h.weights = map[string]float64{}
	for _, path := range paths {
		if !store.IsRun(path) {
			h.opponents = append(h.opponents, l.readPath(path)...)
			continue
		}
		err = errors.Join(err, l.readSameGame(path, func(r run) error {
			for _, e := range r.Setup.Hill {
				h.opponents = append(h.opponents, reading{path: path, Entrant: e})
			}
			maps.Copy(h.weights, r.Setup.Weights)
			return nil
		}))
	}
	var bad error
	h.opponents, bad = l.sound(h.opponents)
	return h, errors.Join(err, bad)
}

// readSameGame is readRun, for a run that must be of the loader's game.
func (l loader) readSameGame(path string, use func(run) error) error {
	return l.readRun(path, func(r run) error {
		if r.Setup.Game != l.game.Entry.Name {
			return fmt.Errorf("%s is a run of %s, not %s", path, r.Setup.Game, l.game.Entry.Name)
		}
		return use(r)
	})
}

// builtInGroup returns the built-in warriors of a group, unless a warrior has that name.
func (l loader) builtInGroup(name string) (group []reading) {
	hill, _ := l.game.Hill() // Those that suit the rules can be named, even if not all do.
	for _, e := range hill {
		if e.Name == name {
			return nil
		}
		if e.Group == name && name != "" {
			group = append(group, reading{path: e.Name, Entrant: e})
		}
	}
	return group
}

// builtIn reads a name that is no file's.
func (l loader) builtIn(name string, notAFile error) reading {
	if e, ok := seedNamed(l.game, name); ok {
		return reading{path: name, Entrant: e}
	}
	if !errors.Is(notAFile, fs.ErrNotExist) || strings.ContainsAny(name, `./\`) {
		return reading{path: name, err: pathError(name, notAFile)}
	}
	remedy := `"brood seeds" lists those`
	others := l.gamesWhere(func(other *catalog.Game) bool { _, ok := seedNamed(other, name); return ok })
	if slices.Contains(others, l.game.Entry.Name) {
		remedy = "the one of that name does not suit these rules"
	} else if others != nil {
		remedy = "there is one of that name with --game " + strings.Join(others, " or ")
	}
	return reading{path: name, err: fmt.Errorf("%q is no file, folder or built-in warrior; %s", name, remedy)}
}

func seedNamed(g *catalog.Game, name string) (engine.Entrant, bool) {
	hill, _ := g.Hill() // Those that suit the rules can be named, even if not all do.
	if i := slices.IndexFunc(hill, func(e engine.Entrant) bool { return e.Name == name }); i >= 0 {
		return hill[i], true
	}
	return engine.Entrant{}, false
}
