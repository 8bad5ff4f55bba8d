package load

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
	"brood/seeds/catalog"
	"brood/store"
)

// RuleFlags choose a game and its rules. They have only what was given.
type RuleFlags struct {
	Game    string
	Options catalog.Options
}

// GameFlag is --game.
func (l Loader) GameFlag(f *RuleFlags) cli.Flag {
	return &cli.StringFlag{Name: "game", Value: l.Games.Games[0].Name, Usage: "`NAME` the game, unless a run or a ;redcode line says: " + strings.Join(l.Games.Names(), ", "),
		Action: terminal.Set(func(name string) error {
			if f.Game = name; name == "" {
				return terminal.Usagef("--game needs a name")
			}
			return nil
		})}
}

// RuleFlags has the options that only breeding needs too, for a command that breeds.
func (l Loader) RuleFlags(f *RuleFlags, breeding bool) []cli.Flag {
	f.Options = catalog.Options{}
	flags := []cli.Flag{l.GameFlag(f)}
	for _, o := range l.Games.Options() {
		if breeding || !o.Breeding {
			flags = append(flags, &cli.StringFlag{Name: o.Name, Usage: o.Usage, DefaultText: cmp.Or(o.Default, "the game's"),
				Action: terminal.Set(func(value string) error { f.Options[o.Name] = value; return nil })})
		}
	}
	return flags
}

// ChosenGame opens the game that the flags ask for. Where they are silent, it follows the first
// run file among paths, or else the headings of the Redcode files there.
func (l Loader) ChosenGame(f RuleFlags, paths ...string) (*catalog.Game, error) {
	name, options := cmp.Or(f.Game, l.Games.Games[0].Name), catalog.Options{}
	if i := slices.IndexFunc(paths, store.IsRun); i >= 0 {
		err := l.ReadRun(paths[i], func(r report.Run) error {
			if f.Game == "" || f.Game == r.Setup.Game {
				name = r.Setup.Game
				maps.Copy(options, r.Setup.Options)
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	} else if f.Game == "" {
		headed, err := l.gameInHeadings(paths)
		if err != nil {
			return nil, err
		}
		name = cmp.Or(headed, name)
	}
	maps.Copy(options, f.Options)
	g, err := l.Games.Open(name, options)
	if err != nil {
		return nil, terminal.Usage(err)
	}
	return g, nil
}

// gamesWhere names those for which, under their usual rules, something holds.
func (l Loader) gamesWhere(holds func(*catalog.Game) bool) (names []string) {
	for _, name := range l.Games.Names() {
		if g, err := l.Games.Open(name, nil); err == nil && holds(g) {
			names = append(names, name)
		}
	}
	return names
}

// WarriorFlags are for a command that works on warriors' files, and needs no run.
type WarriorFlags struct {
	rules RuleFlags
	// DB is a run that stands in for the flags that are not given, or "".
	DB string
	HillFlags
}

// WarriorFlags are --db, --game and the rules.
func (l Loader) WarriorFlags(f *WarriorFlags, breeding bool) []cli.Flag {
	run := terminal.TextFlag(&f.DB, "db", "`FILE` a run, whose game, rules and hill become the defaults")
	return append([]cli.Flag{run}, l.RuleFlags(&f.rules, breeding)...)
}

// WithLoader makes the body of such a command.
func (l Loader) WithLoader(f *WarriorFlags, run func(l Warriors, args []string) error) func([]string) error {
	return func(args []string) error {
		paths := slices.Concat(args, f.Hill)
		if f.DB != "" {
			f.DB = oneRun(f.DB)
			if err := l.checkRun(f.DB); err != nil {
				return err
			}
			paths = []string{f.DB}
			if len(f.Hill) == 0 {
				f.Hill = paths
			}
		}
		g, err := l.ChosenGame(f.rules, paths...)
		if err != nil {
			return err
		}
		return run(l.ForGame(g, f.SkipBad), args)
	}
}
