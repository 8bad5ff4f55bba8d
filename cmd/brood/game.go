package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"brood/engine"
	"brood/mutate"
)

// A game is a row, opened with a value for each of its options.
type game struct {
	engine.Game
	row      gameRow
	options  options
	genetics mutate.Genetics
}

func openGame(name string, chosen options) (*game, error) {
	i := slices.IndexFunc(games, func(row gameRow) bool { return row.name == name })
	if i < 0 {
		return nil, fmt.Errorf("there is no game %q; this brood plays %s", name, strings.Join(gameNames(), ", "))
	}
	g := &game{row: games[i], options: options{}}
	for _, o := range g.row.options {
		value, ok := chosen[o.name]
		if !ok {
			value = o.standard
		}
		if n, err := strconv.Atoi(value); o.count && (err != nil || n < 1) {
			return nil, fmt.Errorf("%s must be a whole number above 0, not %q", o.name, value)
		} else if o.count {
			value = strconv.Itoa(n)
		} else if o.choices != nil && !slices.Contains(o.choices, value) {
			return nil, fmt.Errorf("%s must be %s, not %q", o.name, strings.Join(o.choices, " or "), value)
		} else if value == "" {
			return nil, fmt.Errorf("%s must not be empty", o.name)
		}
		g.options[o.name] = value
	}
	for _, key := range slices.Sorted(maps.Keys(chosen)) {
		if _, ok := g.options[key]; !ok {
			return nil, fmt.Errorf("%s has no setting %s; it has --%s, and --game picks another game", name, key, strings.Join(slices.Sorted(maps.Keys(g.options)), ", --"))
		}
	}
	var err error
	g.Game, g.genetics, err = g.row.open(g.options)
	if bound, ok := errors.AsType[*engine.RangeError](err); ok && chosen[bound.Name] == "" { // Another setting bounds it.
		return nil, fmt.Errorf("%w, which is its default; set --%s too", err, bound.Name)
	}
	return g, err
}

// storedGame is how the store finds a run's game. The result is a *game.
func storedGame(name string, chosen map[string]string) (engine.Game, error) {
	return openGame(name, chosen)
}

func gameNames() (names []string) {
	for _, row := range games {
		names = append(names, row.name)
	}
	return names
}

// gamesWhere names those for which, under their usual rules, something holds.
func gamesWhere(holds func(*game) bool) (names []string) {
	for _, row := range games {
		if g, _ := openGame(row.name, nil); holds(g) { // The usual rules are valid.
			names = append(names, row.name)
		}
	}
	return names
}

// allOptions lists each option of any game once, for the help.
func allOptions() (all []option) {
	for _, row := range games {
		for _, o := range row.options {
			if i := slices.IndexFunc(all, func(known option) bool { return known.name == o.name }); i < 0 {
				all = append(all, o)
			} else if all[i].standard != o.standard {
				all[i].standard = "the game's"
			}
		}
	}
	return all
}

func gameFlag() cli.Flag {
	return &cli.StringFlag{Name: "game", Value: games[0].name, Usage: "`NAME` the game: " + strings.Join(gameNames(), ", ")}
}

// gameFlags choose a game and its rules, and for a command that breeds, its limits.
func gameFlags(breeding bool) []cli.Flag {
	flags := []cli.Flag{gameFlag()}
	for _, o := range allOptions() {
		if breeding || !o.breeding {
			flags = append(flags, &cli.StringFlag{Name: o.name, Usage: o.usage, DefaultText: o.standard})
		}
	}
	return flags
}

func chosenOptions(c *cli.Context) options {
	chosen := options{}
	for _, o := range allOptions() {
		if c.IsSet(o.name) {
			chosen[o.name] = c.String(o.name)
		}
	}
	return chosen
}

// warriorFlags are for a command that works on warriors' files, and needs no run.
func warriorFlags(breeding bool) []cli.Flag {
	run := &cli.StringFlag{Name: "db", Usage: "`FILE` a run, whose game, rules and hill become the defaults", TakesFile: true}
	return append([]cli.Flag{jsonFlag(), run}, gameFlags(breeding)...)
}

// withGame makes the action of such a command.
func withGame(action func(c *cli.Context, g *game) error) cli.ActionFunc {
	return func(c *cli.Context) error {
		paths := c.StringSlice("hill")
		if c.Command.Name == "hill" {
			paths = c.Args().Slice()
		}
		if c.IsSet("db") {
			if err := readRun(c.String("db"), func(run) error { return nil }); err != nil {
				return err
			}
			paths = []string{c.String("db")}
		}
		g, err := gameFollowing(c, paths...)
		if err != nil {
			return err
		}
		return action(c, g)
	}
}

// gameFollowing opens the game that the flags ask for. Where they are silent, it
// follows the first run file among paths.
func gameFollowing(c *cli.Context, paths ...string) (*game, error) {
	name, chosen := c.String("game"), options{}
	if i := slices.IndexFunc(paths, isRunFile); i >= 0 {
		err := readRun(paths[i], func(r run) error {
			if !c.IsSet("game") || name == r.Setup.Game {
				name, chosen = r.Setup.Game, r.game.options
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	maps.Copy(chosen, chosenOptions(c))
	g, err := openGame(name, chosen)
	if err != nil {
		return nil, usageError{err}
	}
	return g, nil
}

// ruleFlags spells out the game, and the options that its battles depend on.
func (g *game) ruleFlags() string {
	flags := "--game " + g.row.name
	for _, o := range g.row.options {
		if !o.breeding {
			flags += " --" + o.name + " " + shellWord(g.options[o.name])
		}
	}
	return flags
}
