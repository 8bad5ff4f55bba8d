package breed

import (
	"encoding/json"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/load"
	"brood/cmd/internal/terminal"
	"brood/evolve"
)

// setupFlags decide a run's history.
type setupFlags struct {
	load.HillFlags
	holdout, init, parts []string
	rules                load.RuleFlags
	settings             evolve.Settings
	// given has the names of the settings that were.
	given map[string]bool
}

func (c commands) setupFlags(f *setupFlags) []cli.Flag {
	f.settings, f.given = evolve.Defaults(), map[string]bool{}
	flags := append(f.OpponentFlags(),
		terminal.ListFlag(&f.holdout, "holdout", "`PATH` strangers that the champion is scored against, but never bred against; or built-in (the default), or none"),
		terminal.ListFlag(&f.init, "init", "`SOURCE` the founders: hill (the default), random, or a path to warriors or to an earlier run"),
		terminal.ListFlag(&f.parts, "parts", "`DIR` parts of your own, in a subfolder for each kind, to join the game's"))
	for _, field := range f.settings.Fields() {
		flag := settingFlag(field, f.given)
		if field.Name == "fitness" && len(c.load.Games.Fitnesses) == 0 {
			terminal.Hide(flag)
		}
		flags = append(flags, flag)
	}
	f.settings.Seed = terminal.DrawSeed()
	return append(flags, c.load.RuleFlags(&f.rules, true)...)
}

func settingFlag(field evolve.Field, given map[string]bool) cli.Flag {
	name, usage := field.Name, field.Usage
	switch to := field.Value.(type) {
	case *uint64:
		return &cli.Uint64Flag{Name: name, Usage: usage, DefaultText: "drawn and shown", Action: terminal.Set(noting(given, name, to))}
	case *int:
		return &cli.IntFlag{Name: name, Usage: usage, Value: *to, Action: terminal.Set(noting(given, name, to))}
	case *float64:
		return &cli.Float64Flag{Name: name, Usage: usage, Value: *to, Action: terminal.Set(noting(given, name, to))}
	case *bool:
		return &cli.BoolFlag{Name: name, Usage: usage, DisableDefaultText: true, Action: terminal.Set(noting(given, name, to))}
	case *string:
		return &cli.StringFlag{Name: name, Usage: usage, Action: terminal.Set(noting(given, name, to))}
	default:
		return &cli.StringSliceFlag{Name: name, Usage: usage, Action: terminal.Set(noting(given, name, to.(*[]string)))}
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
