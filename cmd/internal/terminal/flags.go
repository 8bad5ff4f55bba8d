package terminal

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/urfave/cli/v2"
)

// Each kind of flag, bound to a variable. What the variable holds at first is the default. A pointer
// stays nil unless its flag is given.

// StandardDB is the run that a command takes without --db.
const StandardDB = "brood.db"

// Set makes the action of a flag, which gets only its value.
func Set[T any](take func(T) error) func(*cli.Context, T) error {
	return func(_ *cli.Context, value T) error { return take(value) }
}

// Into makes the action of a flag that takes any value.
func Into[T any](to *T) func(*cli.Context, T) error {
	return Set(func(value T) error { *to = value; return nil })
}

// SwitchFlag takes no value.
func SwitchFlag(to *bool, name, usage string) cli.Flag {
	return &cli.BoolFlag{Name: name, Usage: usage, DisableDefaultText: true, Action: Into(to)}
}

// TextFlag takes any text.
func TextFlag(to *string, name, usage string) cli.Flag {
	return &cli.StringFlag{Name: name, Value: *to, Usage: usage, Action: Into(to)}
}

// ParsedFlag takes a text that take reads, or refuses.
func ParsedFlag(name, usage string, take func(string) error) cli.Flag {
	return &cli.StringFlag{Name: name, Usage: usage, Action: Set(take)}
}

// ListFlag may be given several times.
func ListFlag(to *[]string, name, usage string) cli.Flag {
	return &cli.StringSliceFlag{Name: name, Usage: usage, TakesFile: true, KeepSpace: true, Action: Into(to)}
}

// WordsFlag takes words with commas between them, and may be given several times.
func WordsFlag(to *[]string, name, usage string) cli.Flag {
	return &cli.StringSliceFlag{Name: name, Usage: usage, Action: Set(func(lists []string) error {
		*to = strings.Fields(strings.ReplaceAll(strings.Join(lists, " "), ",", " "))
		return nil
	})}
}

// ChoiceFlag takes one of a few words, the first by default.
func ChoiceFlag(to *string, name, usage string, choices ...string) cli.Flag {
	*to = choices[0]
	return &cli.StringFlag{Name: name, Value: *to, Usage: "`WORD` " + usage + " " + strings.Join(choices, ", "),
		Action: Set(func(value string) error {
			if *to = value; !slices.Contains(choices, value) {
				return Usagef("--%s must be one of %s, not %q", name, strings.Join(choices, ", "), value)
			}
			return nil
		})}
}

func atLeast(name string, n, least int) error {
	if n < least {
		return Usagef("--%s must be at least %d, not %d", name, least, n)
	}
	return nil
}

// CountFlag takes a whole number that is at least least.
func CountFlag(to *int, name string, least int, usage string) cli.Flag {
	return &cli.IntFlag{Name: name, Value: *to, Usage: usage, Action: Set(func(n int) error {
		*to = n
		return atLeast(name, n, least)
	})}
}

// OptionalCountFlag has no default. Its usage says what happens without it.
func OptionalCountFlag(to **int, name string, least int, usage string) cli.Flag {
	return &cli.IntFlag{Name: name, Usage: usage, DefaultText: NoDefault, Action: Set(func(n int) error {
		*to = &n
		return atLeast(name, n, least)
	})}
}

// DurationFlag takes a length of time.
func DurationFlag(to **time.Duration, name, usage string) cli.Flag {
	return ParsedFlag(name, usage, func(value string) error {
		d, err := time.ParseDuration(value)
		if *to = &d; err != nil || d < 0 {
			return Usagef("--%s must be a length of time such as 90s, 30m or 8h, not %q", name, value)
		}
		return nil
	})
}

// BattlesFlag takes a number such as 200000, 200,000, 200k or 1.5M.
func BattlesFlag(to *int64, usage string) cli.Flag {
	return ParsedFlag("battles", usage, func(value string) error {
		number := strings.NewReplacer("k", "e3", "m", "e6", "g", "e9", "b", "e9", ",000", "000", "_", "").Replace(strings.ToLower(value))
		n, err := strconv.ParseFloat(number, 64)
		if err != nil || !(1 <= n && n <= 1e18) {
			return Usagef("--battles must be a number above 0 such as 50000, 200k or 1.5M, not %q", value)
		}
		*to = int64(math.Round(n))
		return nil
	})
}

// SeedFlag is --seed. Standard words its default.
func SeedFlag(to **uint64, usage, standard string) cli.Flag {
	return &cli.Uint64Flag{Name: "seed", Usage: usage, DefaultText: standard, Action: Set(func(seed uint64) error { *to = &seed; return nil })}
}

// DBFlag is --db, for one run.
func DBFlag(to *string) cli.Flag {
	*to = StandardDB
	return &cli.StringFlag{Name: "db", Value: StandardDB, Usage: "`FILE` the run", TakesFile: true, Action: Set(func(path string) error {
		if *to = path; path == "" || path == "-" {
			return Usagef("--db needs the name of a file, not %q", path)
		}
		return nil
	})}
}

// OutputFlag is -o.
func OutputFlag(to **string, usage string) cli.Flag {
	return &cli.StringFlag{Name: "output", Aliases: []string{"o"}, Usage: usage, TakesFile: true,
		Action: Set(func(path string) error { *to = &path; return nil })}
}

// WorkersFlag is --workers.
func (c *Console) WorkersFlag(least int) cli.Flag {
	const most = 4096
	return &cli.IntFlag{Name: "workers", Usage: "fight on `N` cores", DefaultText: "all", Action: Set(func(n int) error {
		if c.workers = &n; n < least || n > most {
			return Usagef("--workers must be from %d to %d, not %d", least, most, n)
		}
		return nil
	})}
}

// JSONFlag is --json.
func (c *Console) JSONFlag() cli.Flag { return SwitchFlag(&c.JSON, "json", "print JSON") }

// FormatFlags offer a choice of formats, the first by default. --json is one of them.
func (c *Console) FormatFlags(to *string, formats ...string) []cli.Flag {
	choice := ChoiceFlag(to, "format", "print as:", formats...).(*cli.StringFlag)
	choose, chosen := choice.Action, false
	choice.Action = Set(func(value string) error {
		chosen, c.JSON = true, value == "json"
		return choose(nil, value)
	})
	return []cli.Flag{choice, &cli.BoolFlag{Name: "json", Usage: "print JSON", DisableDefaultText: true, Action: Set(func(on bool) error {
		if on && chosen && *to != "json" {
			return Usagef("--json and --format %s contradict each other", *to)
		} else if on {
			*to, c.JSON = "json", true
		}
		return nil
	})}}
}

// Hide keeps a flag out of the help.
func Hide(flag cli.Flag) {
	switch f := flag.(type) {
	case *cli.BoolFlag:
		f.Hidden = true
	case *cli.IntFlag:
		f.Hidden = true
	case *cli.Uint64Flag:
		f.Hidden = true
	case *cli.Float64Flag:
		f.Hidden = true
	case *cli.StringFlag:
		f.Hidden = true
	case *cli.StringSliceFlag:
		f.Hidden = true
	}
}

// DrawSeed is for a command that was given none.
func DrawSeed() uint64 { return rand.Uint64N(1e9) }
