package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"

	"github.com/urfave/cli/v2"

	"brood/cmd/brood/internal/report"
	"brood/cmd/brood/internal/safefile"
	"brood/engine"
	"brood/evolve"
	"brood/store"
)

// What the commands that read a run share.

// A run is an open run file, and its game.
type run struct {
	report.Run
	game *game
	path string
}

// withRun makes the action of a command that reads --db.
func withRun(action func(c *cli.Context, r run) error) cli.ActionFunc {
	return func(c *cli.Context) error {
		return readRun(c.String("db"), func(r run) error { return action(c, r) })
	}
}

func readRun(path string, use func(run) error) error {
	reader, err := store.Open(path, storedGame)
	if err != nil {
		return withRemedy(path, err)
	}
	g := reader.Game.(*game)
	return errors.Join(withRemedy(path, use(run{report.Run{Reader: reader, Genetics: g.genetics}, g, path})), reader.Close())
}

// readSameGame is readRun, for a run that must be of g's game.
func (g *game) readSameGame(path string, use func(run) error) error {
	return readRun(path, func(r run) error {
		if r.Setup.Game != g.row.name {
			return fmt.Errorf("%s is a run of %s, not %s", path, r.Setup.Game, g.row.name)
		}
		return use(r)
	})
}

// withRemedy adds what to do about an error from the store.
func withRemedy(path string, err error) error {
	switch _, missing := os.Stat(path); {
	case errors.Is(err, os.ErrNotExist) && missing != nil:
		return fmt.Errorf("there is no run at %s; start one with \"brood run\", or name another with --db", path)
	case errors.Is(err, store.ErrForeign):
		return fmt.Errorf("%w; name a file that \"brood run\" made", err)
	case errors.Is(err, store.ErrBusy):
		return fmt.Errorf("%w; stop that one first, or look in with \"brood status\"", err)
	case errors.Is(err, store.ErrDamaged):
		return fmt.Errorf("%w; it was left as it is, so use a backup", err)
	}
	return err
}

// memberFlags choose one warrior of a run.
func memberFlags() []cli.Flag {
	return []cli.Flag{
		countFlag("id", 0, 1, "the warrior with this `ID`, rather than the champion"),
		countFlag("generation", -1, 0, "the champion of generation `N`"),
	}
}

func (r run) chosenMember(c *cli.Context) (*evolve.Member, error) {
	switch {
	case c.IsSet("id") && c.IsSet("generation"):
		return nil, usagef("choose a warrior with --id or with --generation, not both")
	case c.IsSet("id"):
		return r.Member(uint64(c.Int("id")))
	case c.IsSet("generation"):
		stats, err := r.Stats(c.Int("generation"))
		if err != nil {
			return nil, err
		}
		return r.Member(stats.Champion)
	}
	return r.Latest.Population[0], nil
}

// checkOutput fails if -o cannot be written, or would replace a run.
func checkOutput(path string) error {
	if isRunFile(path) {
		return fmt.Errorf("%s is a run file, and is never overwritten; give -o another name", path)
	}
	return safefile.Check(path)
}

// isRunFile reports whether path is a run, even one that cannot be read.
func isRunFile(path string) bool {
	// Without a game the store reads no further than the setup, and closes the file.
	_, err := store.Open(path, func(string, map[string]string) (engine.Game, error) { return nil, errors.ErrUnsupported })
	_, unreadable := errors.AsType[*fs.PathError](err)
	return !unreadable && !errors.Is(err, store.ErrForeign)
}

var shellSafe = regexp.MustCompile(`^[\w./:@+-]+$`)

// shellWord quotes a word for a suggested command.
func shellWord(word string) string {
	if shellSafe.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(printable(word), "'", `'\''`) + "'"
}

// dbArgument is what a suggested command needs in order to find the run.
func dbArgument(path string) string {
	if path == standardDB {
		return ""
	}
	return " --db " + shellWord(path)
}
