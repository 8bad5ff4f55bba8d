package load

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
	"brood/engine"
	"brood/evolve"
	"brood/seeds/catalog"
	"brood/store"
)

// Finding opponents: on the built-in hill, in a run, or in files.

// HillFlags choose opponents.
type HillFlags struct {
	Hill    []string
	Weights map[string]float64
	SkipBad bool
}

// OpponentFlags are --hill, --weight and --skip-bad.
func (f *HillFlags) OpponentFlags() []cli.Flag {
	hill := &cli.StringSliceFlag{Name: "hill", Usage: "`PATH` opponents in place of the built-in hill: a file, a folder, or a run for its hill and rules",
		TakesFile: true, KeepSpace: true, Action: terminal.Set(func(paths []string) error {
			for _, path := range paths {
				f.Hill = append(f.Hill, oneRun(path))
			}
			return nil
		})}
	return []cli.Flag{hill, f.WeightFlag(), f.SkipBadFlag()}
}

// WeightFlag is --weight.
func (f *HillFlags) WeightFlag() cli.Flag {
	return &cli.StringSliceFlag{Name: "weight", Usage: "`NAME=X` a group or an opponent counts X times", KeepSpace: true, Action: terminal.Set(func(pairs []string) error {
		f.Weights = map[string]float64{}
		for _, pair := range pairs {
			at := strings.LastIndexByte(pair, '=')
			weight, err := strconv.ParseFloat(strings.TrimSpace(pair[at+1:]), 64)
			if at < 1 || err != nil {
				return terminal.Usagef("--weight must be a name and a number, such as scn=2, not %q", pair)
			}
			f.Weights[strings.TrimRight(pair[:at], "/ ")] = weight
		}
		return nil
	})}
}

// SkipBadFlag is --skip-bad.
func (f *HillFlags) SkipBadFlag() cli.Flag {
	return terminal.SwitchFlag(&f.SkipBad, "skip-bad", "leave out the files that do not parse")
}

// A Hill is opponents as they were read, and the weights of those that have one.
type Hill struct {
	Opponents []Reading
	Weights   map[string]float64
}

// Entrants returns the opponents without their paths.
func (h Hill) Entrants() []engine.Entrant { return EntrantsOf(h.Opponents) }

// Benchmark returns them with their weights.
func (h Hill) Benchmark() evolve.Benchmark { return evolve.NewBenchmark(h.Entrants(), h.Weights) }

// Hill returns the opponents that the flags choose. If there is no built-in hill to fall back on, the
// error says that others can be named in that way.
func (l Warriors) Hill(f HillFlags, way string) (h Hill, err error) {
	if h, err = l.Opponents(f.Hill); err != nil {
		return h, err
	}
	if len(f.Hill) == 0 {
		builtIn, err := l.Game.Hill()
		if err != nil {
			return h, fmt.Errorf("%w; name warriors of your own %s", err, way)
		}
		for _, e := range builtIn {
			h.Opponents = append(h.Opponents, Reading{Path: e.Name, Entrant: e})
		}
	}
	if err := evolve.CheckWeights(h.Entrants(), f.Weights); err != nil {
		return h, terminal.Usage(err)
	}
	maps.Copy(h.Weights, f.Weights)
	if slices.Max(h.Benchmark().Weights) == 0 {
		return h, terminal.Usagef("with those weights no opponent counts")
	}
	return h, nil
}

// Opponents reads warriors, where a run file stands for its hill.
func (l Warriors) Opponents(paths []string) (h Hill, err error) {
	h.Weights = map[string]float64{}
	for _, path := range paths {
		if !store.IsRun(path) {
			h.Opponents = append(h.Opponents, l.ReadPath(path)...)
			continue
		}
		err = errors.Join(err, l.ReadSameGame(path, func(r report.Run) error {
			for _, e := range r.Setup.Hill {
				h.Opponents = append(h.Opponents, Reading{Path: path, Entrant: e})
			}
			maps.Copy(h.Weights, r.Setup.Weights)
			return nil
		}))
	}
	var bad error
	h.Opponents, bad = l.sound(h.Opponents)
	return h, errors.Join(err, bad)
}

// ReadSameGame is ReadRun, for a run that must be of the loader's game.
func (l Warriors) ReadSameGame(path string, use func(report.Run) error) error {
	return l.ReadRun(path, func(r report.Run) error {
		if r.Setup.Game != l.Game.Entry.Name {
			return fmt.Errorf("%s is a run of %s, not %s", path, r.Setup.Game, l.Game.Entry.Name)
		}
		return use(r)
	})
}

// builtInGroup returns the built-in warriors of a group, unless a warrior has that name.
func (l Warriors) builtInGroup(name string) (group []Reading) {
	hill, _ := l.Game.Hill() // Those that suit the rules can be named, even if not all do.
	for _, e := range hill {
		if e.Name == name {
			return nil
		}
		if e.Group == name && name != "" {
			group = append(group, Reading{Path: e.Name, Entrant: e})
		}
	}
	return group
}

// builtIn reads a name that is no file's.
func (l Warriors) builtIn(name string, notAFile error) Reading {
	if e, ok := seedNamed(l.Game, name); ok {
		return Reading{Path: name, Entrant: e}
	}
	if !errors.Is(notAFile, fs.ErrNotExist) || strings.ContainsAny(name, `./\`) {
		return Reading{Path: name, Err: pathError(name, notAFile)}
	}
	remedy := `"brood seeds" lists those`
	others := l.gamesWhere(func(other *catalog.Game) bool { _, ok := seedNamed(other, name); return ok })
	if slices.Contains(others, l.Game.Entry.Name) {
		remedy = "the one of that name does not suit these rules"
	} else if others != nil {
		remedy = "there is one of that name with --game " + strings.Join(others, " or ")
	}
	return Reading{Path: name, Err: fmt.Errorf("%q is no file, folder or built-in warrior; %s", name, remedy)}
}

func seedNamed(g *catalog.Game, name string) (engine.Entrant, bool) {
	hill, _ := g.Hill() // Those that suit the rules can be named, even if not all do.
	hill = append(hill, g.Holdout()...)
	if i := slices.IndexFunc(hill, func(e engine.Entrant) bool { return e.Name == name }); i >= 0 {
		return hill[i], true
	}
	return engine.Entrant{}, false
}
