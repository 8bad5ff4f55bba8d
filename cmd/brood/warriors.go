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
	"brood/seeds"
)

// Reading warriors from files, folders and the built-in hill.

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

func (g *game) builtInSeeds() ([]seeds.Seed, error) { return seeds.Read(g, g.row.seeds...) }

func (g *game) builtInHill() (hill []engine.Entrant, err error) {
	all, err := g.builtInSeeds()
	for _, seed := range all {
		hill = append(hill, seed.Entrant)
	}
	return hill, err
}

func (g *game) builtIn(name string, notAFile error) reading {
	hill, _ := g.builtInHill()
	if i := slices.IndexFunc(hill, func(e engine.Entrant) bool { return e.Name == name }); i >= 0 {
		return reading{path: name, Entrant: hill[i]}
	}
	if errors.Is(notAFile, fs.ErrNotExist) && !strings.ContainsAny(name, `./\`) {
		return reading{path: name, err: fmt.Errorf("%q is no file, folder or built-in warrior; \"brood seeds\" lists those", name)}
	}
	return reading{path: name, err: pathError(name, notAFile)}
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

// orOtherGame changes an error's remedy if the file is in another game's language.
func (g *game) orOtherGame(err error, src []byte) error {
	var fitting []string
	for _, row := range games {
		if other, _ := openGame(row.name, nil); row.suffix != g.row.suffix {
			if _, err := other.Parse(src); err == nil {
				fitting = append(fitting, row.name)
			}
		}
	}
	syntax, ok := errors.AsType[*engine.SyntaxError](err)
	if !ok || fitting == nil {
		return err
	}
	return &engine.SyntaxError{Line: syntax.Line, Column: syntax.Column, Cause: "this is not a warrior of " + g.row.name,
		Remedy: "it reads with --game " + strings.Join(fitting, " or ")}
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
			return nil, fmt.Errorf("%w\nUnder these rules, name opponents of your own", err)
		}
		return hill, nil
	}
	return g.loadOpponents(c, paths)
}

// loadArguments returns the n warriors that are a command's arguments.
func (g *game) loadArguments(c *cli.Context, n int) ([]engine.Entrant, error) {
	if c.NArg() != n {
		return nil, usagef("%s needs %s: brood %[1]s %[3]s", c.Command.Name, [...]string{1: "one warrior", 2: "two warriors"}[n], c.Command.ArgsUsage)
	}
	entrants, err := g.load(c, c.Args().Slice())
	if err == nil && len(entrants) != n {
		err = usagef("%s takes files, not a folder of %d warriors", c.Command.Name, len(entrants)-n+1)
	}
	return entrants, err
}

// indexOf returns the place of the entrant that has w's code, or -1.
func indexOf(entrants []engine.Entrant, w engine.Warrior) int {
	return slices.IndexFunc(entrants, func(e engine.Entrant) bool { return e.Warrior.String() == w.String() })
}
