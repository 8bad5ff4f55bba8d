package load

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"brood/cmd/internal/live"
	"brood/cmd/internal/report"
	"brood/engine"
	"brood/store"
)

// What the commands that read a run share.

// Lookup reads a run of a game that is not in the catalog as text.
func (l Loader) Lookup(name string, options map[string]string) (engine.Game, error) {
	if !slices.Contains(l.Games.Names(), name) {
		return store.AsText(name, options)
	}
	return l.Games.Lookup(name, options)
}

// OpenRun returns a run that the caller must close.
func (l Loader) OpenRun(path string) (report.Run, error) {
	reader, err := store.Open(path, l.Lookup)
	if err != nil {
		return report.Run{}, WithRemedy(path, err)
	}
	g, unknown := l.Games.Open(reader.Setup.Game, reader.Setup.Options)
	if unknown != nil {
		return report.NewRun(reader, path, nil), nil
	}
	if err := reader.Complete(g.Genetics); err != nil {
		return report.Run{}, errors.Join(WithRemedy(path, err), reader.Close())
	}
	return report.NewRun(reader, path, g), nil
}

// ReadRun lends a run for the length of one call.
func (l Loader) ReadRun(path string, use func(report.Run) error) error {
	r, err := l.OpenRun(path)
	if err != nil {
		return err
	}
	return errors.Join(WithRemedy(path, use(r)), r.Close())
}

// checkRun fails unless a run can be opened.
func (l Loader) checkRun(path string) error {
	return l.ReadRun(path, func(report.Run) error { return nil })
}

// WithRun makes the body of a command that reads the run at --db.
func (l Loader) WithRun(db *string, use func(report.Run) error) func([]string) error {
	return func([]string) error { return l.ReadRun(*db, use) }
}

// WithRemedy adds what to do about an error from the store.
func WithRemedy(path string, err error) error {
	info, missing := os.Stat(path)
	switch {
	case errors.Is(err, os.ErrNotExist) && missing != nil:
		if starting := live.StartingAt(path); starting != "" {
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

// RunsIn returns the paths, with each folder replaced by the .db files in it.
func RunsIn(paths []string) (runs []string, err error) {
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

// oneRun returns the first run of a folder that has only runs, to stand for them all. Any other path stays as it is.
func oneRun(path string) string {
	entries, _ := os.ReadDir(path)
	entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return IsClutter(e.Name()) })
	if len(entries) == 0 || slices.ContainsFunc(entries, func(e os.DirEntry) bool { return filepath.Ext(e.Name()) != ".db" }) {
		return path
	}
	return filepath.Join(path, entries[0].Name())
}
