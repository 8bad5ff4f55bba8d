package main

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

// The flags that several commands share.

const standardDB = "brood.db"

func dbFlag() cli.Flag {
	return &cli.StringFlag{Name: "db", Value: standardDB, Usage: "`FILE` the run", TakesFile: true,
		Action: func(_ *cli.Context, path string) error {
			if path == "" || path == "-" {
				return usagef("--db needs the name of a file, not %q", path)
			}
			return nil
		}}
}

func outputFlag(usage string) cli.Flag {
	return &cli.StringFlag{Name: "output", Aliases: []string{"o"}, Usage: usage, TakesFile: true}
}

func pathsFlag(name, usage string) cli.Flag {
	return &cli.StringSliceFlag{Name: name, Usage: usage, TakesFile: true, KeepSpace: true}
}

func hillFlag() cli.Flag {
	return pathsFlag("hill", "`PATH` opponents in place of the built-in hill: a file, a folder, or a run for its hill and rules")
}

func workersFlag(least int) cli.Flag {
	const most = 4096
	return &cli.IntFlag{Name: "workers", Usage: "fight on `N` cores", DefaultText: "all",
		Action: func(_ *cli.Context, n int) error {
			if n < least || n > most {
				return usagef("--workers must be from %d to %d, not %d", least, most, n)
			}
			return nil
		}}
}

// cores is --workers, or all that there are.
func cores(c *cli.Context) int {
	if c.IsSet("workers") {
		return c.Int("workers")
	}
	return runtime.GOMAXPROCS(0)
}

func seedFlag() cli.Flag {
	return &cli.Uint64Flag{Name: "seed", Usage: "`N` where all randomness comes from", DefaultText: "drawn and shown"}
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
	return []cli.Flag{choiceFlag("format", "print as:", formats...), jsonFlag()}
}

func format(c *cli.Context) string {
	if c.Bool("json") {
		return "json"
	}
	return c.String("format")
}

// choiceFlag takes one of a few words, the first by default.
func choiceFlag(name, usage string, choices ...string) cli.Flag {
	return &cli.StringFlag{Name: name, Value: choices[0], Usage: "`WORD` " + usage + " " + strings.Join(choices, ", "),
		Action: func(c *cli.Context, value string) error {
			if name == "format" && c.Bool("json") && value != "json" {
				return usagef("--json and --format %s contradict each other", value)
			}
			if !slices.Contains(choices, value) {
				return usagef("--%s must be one of %s, not %q", name, strings.Join(choices, ", "), value)
			}
			return nil
		}}
}

// countFlag takes a whole number that is at least least. If the default is
// less than that, the usage says what happens without the flag.
func countFlag(name string, value, least int, usage string) cli.Flag {
	flag := &cli.IntFlag{Name: name, Value: value, Usage: usage, Action: func(_ *cli.Context, n int) error {
		if n < least {
			return usagef("--%s must be at least %d, not %d", name, least, n)
		}
		return nil
	}}
	if value < least {
		flag.DefaultText = noDefault
	}
	return flag
}

func switchFlag(name, usage string) cli.Flag {
	return &cli.BoolFlag{Name: name, Usage: usage, DisableDefaultText: true}
}
