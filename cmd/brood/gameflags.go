package main

import (
	"maps"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

// Choosing a game and its rules on the command line.

// allOptions lists each option of any game once.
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
		paths := slices.Concat(c.StringSlice("hill"), c.Args().Slice())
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
