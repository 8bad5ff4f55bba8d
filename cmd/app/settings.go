package app

import (
	"encoding/json"
	"math/rand/v2"

	"github.com/urfave/cli/v2"

	"brood/evolve"
)

// setupFlags decide a run's history.
type setupFlags struct {
	hillFlags
	holdout, init []string
	rules         ruleFlags
	settings      evolve.Settings
	// given has the names of the settings that were.
	given map[string]bool
}

func (c *console) setupFlags(f *setupFlags) []cli.Flag {
	f.settings, f.given = evolve.Defaults(), map[string]bool{}
	flags := append(f.opponentFlags(),
		listFlag(&f.holdout, "holdout", "`PATH` strangers that the champion is scored against, but never bred against; or built-in (the default), or none"),
		listFlag(&f.init, "init", "`SOURCE` the founders: hill (the default), random, or a path to warriors or to an earlier run"))
	for _, field := range f.settings.Fields() {
		flag := settingFlag(field, f.given)
		if field.Name == "fitness" && len(c.games.Fitnesses) == 0 {
			hide(flag)
		}
		flags = append(flags, flag)
	}
	f.settings.Seed = drawSeed()
	return append(flags, c.ruleFlags(&f.rules, true)...)
}

func drawSeed() uint64 { return rand.Uint64N(1e9) }

func settingFlag(field evolve.Field, given map[string]bool) cli.Flag {
	name, usage := field.Name, field.Usage
	switch to := field.Value.(type) {
	case *uint64:
		return &cli.Uint64Flag{Name: name, Usage: usage, DefaultText: "drawn and shown", Action: set(noting(given, name, to))}
	case *int:
		return &cli.IntFlag{Name: name, Usage: usage, Value: *to, Action: set(noting(given, name, to))}
	case *float64:
		return &cli.Float64Flag{Name: name, Usage: usage, Value: *to, Action: set(noting(given, name, to))}
	case *bool:
		return &cli.BoolFlag{Name: name, Usage: usage, DisableDefaultText: true, Action: set(noting(given, name, to))}
	case *string:
		return &cli.StringFlag{Name: name, Usage: usage, Action: set(noting(given, name, to))}
	default:
		return &cli.StringSliceFlag{Name: name, Usage: usage, Action: set(noting(given, name, to.(*[]string)))}
	}
}

// noting takes a setting's value, and notes that it was given.
func noting[T any](given map[string]bool, name string, to *T) func(T) error {
	return func(value T) error {
		*to, given[name] = value, true
		return nil
	}
}

// sameSetting reports whether one setting has the same value in two lists of them.
func sameSetting(a, b evolve.Field) bool {
	x, _ := json.Marshal(a.Value) // One that cannot be stored is not the stored one.
	y, _ := json.Marshal(b.Value)
	return a.Silent && b.Silent || string(x) == string(y)
}

// settings returns a run's, by the names of their flags.
func (r run) settings() map[string]any {
	all := map[string]any{"init": r.Setup.Init}
	for _, field := range r.Setup.Settings.Fields() {
		if text, _ := json.Marshal(field.Value); !field.Silent {
			all[field.Name] = json.RawMessage(text)
		}
	}
	for name, value := range r.Setup.Options {
		all[name] = value
	}
	if r.game != nil {
		for _, o := range r.game.Entry.Options {
			if all[o.Name] = r.game.Options[o.Name]; o.Count {
				all[o.Name] = r.game.Options.Count(o.Name)
			}
		}
	}
	return all
}
