package app

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/report"
	"brood/cmd/internal/safefile"
	"brood/engine"
	"brood/evolve"
	"brood/seeds/catalog"
	"brood/store"
)

// What the commands that read a run share.

// A run is an open run file.
type run struct {
	report.Run
	path string
	// game is nil if this program does not know it. The run's warriors are then only text.
	game *catalog.Game
}

// lookup reads a run of a game that is not in the catalog as text.
func (c *console) lookup(name string, options map[string]string) (engine.Game, error) {
	if !slices.Contains(c.games.Names(), name) {
		return store.AsText(name, options)
	}
	return c.games.Lookup(name, options)
}

func (c *console) openRun(path string) (run, error) {
	reader, err := store.Open(path, c.lookup)
	if err != nil {
		return run{}, withRemedy(path, err)
	}
	r := run{Run: report.Run{Reader: reader}, path: path}
	if g, unknown := c.games.Open(reader.Setup.Game, reader.Setup.Options); unknown == nil {
		r.game, r.Genetics = g, g.Genetics
		if err := reader.Complete(g.Genetics); err != nil {
			return run{}, errors.Join(withRemedy(path, err), reader.Close())
		}
	}
	return r, nil
}

func (c *console) readRun(path string, use func(run) error) error {
	r, err := c.openRun(path)
	if err != nil {
		return err
	}
	return errors.Join(withRemedy(path, use(r)), r.Close())
}

// checkRun fails unless a run can be opened.
func (c *console) checkRun(path string) error { return c.readRun(path, func(run) error { return nil }) }

// withRun makes the body of a command that reads the run at --db.
func (c *console) withRun(db *string, use func(run) error) func([]string) error {
	return func([]string) error { return c.readRun(*db, use) }
}

// needGame fails if the run's game is unknown, and says what would work.
func (r run) needGame(instead string) error {
	if r.game == nil {
		return fmt.Errorf("%s is a run of %q, which this brood does not play; %s", r.path, r.Setup.Game, instead)
	}
	return nil
}

// rules spells out the game, and the options that its battles depend on.
func (r run) rules() string {
	settings := slices.Sorted(maps.Keys(r.Setup.Options))
	if r.game != nil {
		settings = nil
		for _, o := range r.game.Entry.Options {
			if !o.Breeding {
				settings = append(settings, o.Name)
			}
		}
	}
	flags := "--game " + r.Setup.Game
	for _, name := range settings {
		flags += " --" + name + " " + shellWord(r.option(name))
	}
	return flags
}

// option has its default if the run was made before the game had it.
func (r run) option(name string) string {
	if r.game != nil {
		return r.game.Options[name]
	}
	return r.Setup.Options[name]
}

// meaning is the same for two runs if their scores on these benchmarks can be compared.
func (r run) meaning(b evolve.Benchmark) string {
	parts := []string{r.rules()}
	for i, w := range b.Opponents {
		parts = append(parts, fmt.Sprint(w, b.Weights[i]))
	}
	return fmt.Sprintf("%q", slices.Sorted(slices.Values(parts)))
}

// withRemedy adds what to do about an error from the store.
func withRemedy(path string, err error) error {
	info, missing := os.Stat(path)
	switch {
	case errors.Is(err, os.ErrNotExist) && missing != nil:
		if starting := startingAt(path); starting != "" {
			return fmt.Errorf("the run at %s is starting, and can be read once it has its first generation. %s", path, starting)
		}
		return fmt.Errorf("there is no run at %s; start one with \"brood run\", or name another with --db", path)
	case errors.Is(err, store.ErrForeign) && missing == nil && info.IsDir():
		return fmt.Errorf("%s is a folder; name one of its runs with --db", path)
	case errors.Is(err, store.ErrForeign):
		return fmt.Errorf("%w; name a file that \"brood run\" made", err)
	case errors.Is(err, store.ErrBusy):
		return fmt.Errorf("%w; stop that one first, or look in with \"brood status\"", err)
	case errors.Is(err, store.ErrDamaged):
		return fmt.Errorf("%w; it was left as it is, so use a backup", err)
	}
	return err
}

// runsIn returns the paths, with each folder replaced by the .db files in it.
func runsIn(paths []string) (runs []string, err error) {
	for _, path := range paths {
		entries, notAFolder := os.ReadDir(path)
		if notAFolder != nil {
			runs = append(runs, path)
			continue
		}
		var inside []string
		for _, entry := range entries {
			if filepath.Ext(entry.Name()) == ".db" {
				inside = append(inside, filepath.Join(path, entry.Name()))
			}
		}
		if inside == nil {
			return nil, fmt.Errorf("%s: the folder has no runs, whose names end in .db", path)
		}
		runs = append(runs, inside...)
	}
	return runs, nil
}

// memberFlags choose one warrior of a run.
type memberFlags struct{ id, generation *int }

func (f *memberFlags) flags() []cli.Flag {
	return []cli.Flag{
		optionalCountFlag(&f.id, "id", 1, "the warrior with this `ID`, rather than the champion"),
		optionalCountFlag(&f.generation, "generation", 0, "the champion of generation `N`"),
	}
}

func (r run) chosenMember(f memberFlags) (*evolve.Member, error) {
	switch {
	case f.id != nil && f.generation != nil:
		return nil, usagef("choose a warrior with --id or with --generation, not both")
	case f.id != nil:
		return r.Member(uint64(*f.id))
	case f.generation != nil:
		stats, err := r.Stats(*f.generation)
		if err != nil {
			return nil, err
		}
		return r.Member(stats.Champion)
	}
	return r.Latest.Champion(), nil
}

// checkOutput fails if -o cannot be written, or would replace a run.
func checkOutput(path string) error {
	if store.IsRun(path) {
		return fmt.Errorf("%s is a run file, and is never overwritten; give -o another name", path)
	}
	return safefile.Check(path)
}
