package load

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"brood/cmd/internal/terminal"
	"brood/engine"
	"brood/seeds/catalog"
	"brood/store"
)

// Reading warriors from files and folders.

// readLimit is past the size at which every game refuses a file.
const readLimit = 2 << 20

// hintLimit is the size of the largest file that is tried in other games. No real warrior is near it.
const hintLimit = 64 << 10

// A Reading is what came of one warrior's file.
type Reading struct {
	Path string
	engine.Entrant
	Err error
}

// A Warriors reads the warriors of one game.
type Warriors struct {
	Loader
	Game    *catalog.Game
	skipBad bool
}

// ReadAll reads each of the paths. A bad file gets a reading too.
func (l Warriors) ReadAll(paths []string) (readings []Reading) {
	for _, path := range paths {
		readings = append(readings, l.ReadPath(path)...)
	}
	return readings
}

// ReadPath reads a file, or a folder, or with DIR/... all below one. "-" is standard input, and
// the name of a built-in warrior or group stands for it unless a file has that name.
func (l Warriors) ReadPath(path string) []Reading {
	if filepath.Base(path) == "..." {
		return l.readFolder(filepath.Dir(path), true)
	}
	switch info, err := os.Stat(path); {
	case path == "-":
		return []Reading{l.readFile(path)}
	case err != nil:
		if group := l.builtInGroup(path); group != nil {
			return group
		}
		return []Reading{l.builtIn(path, err)}
	case info.IsDir():
		return l.readFolder(path, false)
	case store.IsRun(path):
		return []Reading{{Path: path, Err: fmt.Errorf("%s is a run, not a warrior; \"brood export%s\" gives its champion", path, terminal.DBArgument(path))}}
	}
	return []Reading{l.readFile(path)}
}

// ReadText reads a file, or for "-" standard input.
func (l Loader) ReadText(path string) ([]byte, error) {
	if text, known := l.streams[path]; known {
		return text, nil
	}
	from := l.console.In
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, pathError(path, err)
		}
		defer func() { _ = file.Close() }() // It was only read.
		from = file
	}
	text, err := io.ReadAll(io.LimitReader(from, readLimit))
	if err != nil {
		return nil, pathError(path, err)
	}
	if info, err := os.Stat(path); path == "-" || err == nil && !info.Mode().IsRegular() {
		l.streams[path] = text
	}
	return text, nil
}

func (l Warriors) readFile(path string) Reading {
	src, err := l.ReadText(path)
	if path == "-" {
		path = "stdin"
	}
	if err != nil {
		return Reading{Path: path, Err: err}
	}
	e, err := l.readMarked(path, src)
	if err != nil {
		return Reading{Path: path, Err: fmt.Errorf("%s:%w", path, l.orOtherGame(err, src))}
	}
	if e.Name == "" {
		e.Name = nameOf(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	}
	return Reading{Path: path, Entrant: e}
}

// nameOf makes a name of a file's, without the invisible characters that could reorder a table.
func nameOf(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Zl, unicode.Zp) {
			return -1
		}
		return r
	}, terminal.Printable(name))
}

// orOtherGame adds to an error's remedy if the file is in another game's language.
func (l Warriors) orOtherGame(err error, src []byte) error {
	if err == nil || len(src) > hintLimit {
		return err
	}
	syntax, ok := errors.AsType[*engine.SyntaxError](err)
	if !ok {
		return err
	}
	hinted := *syntax
	hinted.More = nil // The wrong game explains them all.
	if _, named := l.Games.Heading(src); len(named) == 1 && l.Game.Entry.Suffix != catalog.RedcodeSuffix {
		hinted.Remedy += " (its ;redcode line says that it reads with --game " + named[0] + ")"
		return &hinted
	}
	skipped := map[string]bool{l.Game.Entry.Suffix: true} // Languages go by their suffixes.
	fitting := l.gamesWhere(func(other *catalog.Game) bool {
		if skipped[other.Entry.Suffix] {
			return false
		}
		_, err := other.Parse(src)
		skipped[other.Entry.Suffix] = isRunaway(err)
		return err == nil
	})
	if fitting == nil {
		return err
	}
	hinted.Remedy += " (as it is, it reads with --game " + strings.Join(fitting, " or ") + ")"
	return &hinted
}

func isRunaway(err error) bool {
	for mistake, _ := errors.AsType[*engine.SyntaxError](err); mistake != nil; mistake = mistake.More {
		if mistake.Runaway {
			return true
		}
	}
	return false
}

// pathError words a system error as "path: cause".
func pathError(path string, err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}

// EntrantsOf returns readings without their paths.
func EntrantsOf(readings []Reading) (entrants []engine.Entrant) {
	for _, r := range readings {
		entrants = append(entrants, r.Entrant)
	}
	return entrants
}

// Readings returns the warriors at paths, or an error about the bad ones.
func (l Warriors) Readings(paths []string) ([]Reading, error) { return l.sound(l.ReadAll(paths)) }

// Entrants is Readings without their paths.
func (l Warriors) Entrants(paths []string) ([]engine.Entrant, error) {
	readings, err := l.Readings(paths)
	return EntrantsOf(readings), err
}

// Exactly returns the n warriors that are a command's arguments. Need says so, if there are others.
func (l Warriors) Exactly(n int, args []string, need string) ([]engine.Entrant, error) {
	if len(args) != n {
		return nil, terminal.Usagef("%s", need)
	}
	entrants, err := l.Entrants(args)
	if err == nil && len(entrants) != n {
		err = terminal.Usagef("%s, with a file for each, not a folder", need)
	}
	return entrants, err
}
