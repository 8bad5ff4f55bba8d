package main

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

// The flags that several commands share.

const standardDB = "brood.db"

func dbFlag() cli.Flag {
	return &cli.StringFlag{Name: "db", Value: standardDB, Usage: "the run's `FILE`", TakesFile: true}
}

func outputFlag(usage string) cli.Flag {
	return &cli.StringFlag{Name: "output", Aliases: []string{"o"}, Usage: usage, TakesFile: true}
}

func pathsFlag(name, usage string) cli.Flag {
	return &cli.StringSliceFlag{Name: name, Usage: usage, TakesFile: true, KeepSpace: true}
}

func hillFlag() cli.Flag {
	return pathsFlag("hill", "opponents: a file, a folder or the hill of a run at `PATH` (default: the built-in hill)")
}

func workersFlag() cli.Flag {
	const most = 4096
	return &cli.IntFlag{Name: "workers", Usage: "fight on `N` cores", DefaultText: "all", Base: 10,
		Action: func(_ *cli.Context, n int) error {
			if n < 1 || n > most {
				return usagef("--workers must be from 1 to %d, not %d", most, n)
			}
			return nil
		}}
}

func seedFlag() cli.Flag {
	return &cli.Uint64Flag{Name: "seed", Usage: "the `N` from which all randomness comes", DefaultText: "drawn and shown", Base: 10}
}

func seed(c *cli.Context) uint64 {
	if c.IsSet("seed") {
		return c.Uint64("seed")
	}
	return rand.Uint64N(1e9)
}

func jsonFlag() cli.Flag { return switchFlag("json", "print JSON") }

// formatFlags offer a choice of formats, the first by default.
func formatFlags(formats ...string) []cli.Flag {
	return []cli.Flag{choiceFlag("format", "print as", formats...), jsonFlag()}
}

func format(c *cli.Context) string {
	if c.Bool("json") {
		return "json"
	}
	return c.String("format")
}

// choiceFlag takes one of a few words, the first by default.
func choiceFlag(name, usage string, choices ...string) cli.Flag {
	list := strings.Join(choices, "|")
	return &cli.StringFlag{Name: name, Value: choices[0], Usage: usage + " `" + list + "`",
		Action: func(_ *cli.Context, value string) error {
			if !slices.Contains(choices, value) {
				return usagef("--%s must be one of %s, not %q", name, strings.Join(choices, ", "), value)
			}
			return nil
		}}
}

// countFlag takes a whole number that is at least least. If the default is
// less than that, the usage says what happens without the flag.
func countFlag(name string, value, least int, usage string) cli.Flag {
	flag := &cli.IntFlag{Name: name, Value: value, Usage: usage, Base: 10, Action: func(_ *cli.Context, n int) error {
		if n < least {
			return usagef("--%s must be at least %d, not %d", name, least, n)
		}
		return nil
	}}
	if value < least {
		flag.DefaultText = "none"
	}
	return flag
}

func switchFlag(name, usage string) cli.Flag {
	return &cli.BoolFlag{Name: name, Usage: usage, DisableDefaultText: true}
}
