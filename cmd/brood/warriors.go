package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"brood/engine"
)

// Reading warriors from files and folders.

// readLimit is past the size at which every game refuses a file.
const readLimit = 2 << 20

// A reading is what came of one warrior's file.
type reading struct {
	path string
	engine.Entrant
	err error
}

// readAll reads files, and the files in folders. "-" is standard input, and
// the name of a built-in warrior stands for it unless a file has that name.
func (g *game) readAll(c *cli.Context, paths []string) (readings []reading) {
	for _, path := range paths {
		info, err := os.Stat(path)
		switch {
		case path == "-":
			readings = append(readings, g.read("stdin", c.App.Reader))
		case err != nil:
			readings = append(readings, g.builtIn(path, err))
		case info.IsDir():
			readings = append(readings, g.readFolder(path)...)
		case isRunFile(path):
			readings = append(readings, reading{path: path, err: fmt.Errorf("%s is a run, not a warrior; \"brood export%s\" gives its champion", path, dbArgument(path))})
		default:
			readings = append(readings, g.readFile(path))
		}
	}
	return readings
}

func (g *game) readFolder(folder string) (readings []reading) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return []reading{{path: folder, err: pathError(folder, err)}}
	}
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if info, err := os.Stat(path); !isClutter(entry.Name()) && (err != nil || info.Mode().IsRegular()) {
			readings = append(readings, g.readFile(path))
		}
	}
	if len(readings) == 0 {
		return []reading{{path: folder, err: fmt.Errorf("%s: the folder has no warriors; put a file for each directly in it", folder)}}
	}
	return readings
}

// isClutter reports whether a file in a folder of warriors is plainly not one.
func isClutter(name string) bool {
	name = strings.ToLower(name)
	stem, _, _ := strings.Cut(name, ".")
	return stem == "" || stem == "readme" || stem == "license" || name == "thumbs.db" || name == "desktop.ini" ||
		strings.HasSuffix(name, "~")
}

func (g *game) readFile(path string) reading {
	file, err := os.Open(path)
	if err != nil {
		return reading{path: path, err: pathError(path, err)}
	}
	defer func() { _ = file.Close() }() // It was only read.
	return g.read(path, file)
}

func (g *game) read(path string, from io.Reader) reading {
	src, err := io.ReadAll(io.LimitReader(from, readLimit))
	if err != nil {
		return reading{path: path, err: pathError(path, err)}
	}
	e, err := g.Parse(src)
	if err != nil {
		return reading{path: path, err: fmt.Errorf("%s:%w", path, g.orOtherGame(err, src))}
	}
	if e.Name == "" {
		e.Name = printable(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	}
	return reading{path: path, Entrant: e}
}

// orOtherGame adds to an error's remedy if the file is in another game's language.
func (g *game) orOtherGame(err error, src []byte) error {
	fitting := gamesWhere(func(other *game) bool {
		_, err := other.Parse(src)
		return err == nil && other.row.suffix != g.row.suffix
	})
	syntax, ok := errors.AsType[*engine.SyntaxError](err)
	if !ok || fitting == nil {
		return err
	}
	hinted := *syntax
	hinted.Remedy += " (as it is, it reads with --game " + strings.Join(fitting, " or ") + ")"
	return &hinted
}

// pathError words a system error as "path: cause".
func pathError(path string, err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}

// load returns the warriors at paths, or an error that names every bad one.
func (g *game) load(c *cli.Context, paths []string) ([]engine.Entrant, error) {
	var entrants []engine.Entrant
	var errs []error
	for _, r := range g.readAll(c, paths) {
		entrants, errs = append(entrants, r.Entrant), append(errs, r.err)
	}
	return entrants, errors.Join(errs...)
}

// loadArguments returns the n warriors that are a command's arguments.
func (g *game) loadArguments(c *cli.Context, n int) ([]engine.Entrant, error) {
	if c.NArg() != n {
		return nil, usagef("%s needs %s: brood %[1]s %[3]s", c.Command.Name, [...]string{1: "one warrior", 2: "two warriors"}[n], c.Command.ArgsUsage)
	}
	entrants, err := g.load(c, c.Args().Slice())
	if err == nil && len(entrants) != n {
		err = usagef("%s takes a file for each warrior, not a folder of %d", c.Command.Name, len(entrants)-n+1)
	}
	return entrants, err
}

// indexOf returns the place of the entrant that has w's code, or -1.
func indexOf(entrants []engine.Entrant, w engine.Warrior) int {
	return slices.IndexFunc(entrants, func(e engine.Entrant) bool { return e.Warrior.String() == w.String() })
}
