package main

import (
	"regexp"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

// flagsFirst puts the command first, then its flags, then its arguments, since
// the parser stops at the first argument. It also returns the command's name.
func flagsFirst(app *cli.App, args []string) ([]string, string) {
	at := slices.IndexFunc(args[1:], func(arg string) bool { return app.Command(arg) != nil }) + 1
	if at == 0 || at > 1 && !strings.HasPrefix(args[1], "-") {
		return args, ""
	}
	command := app.Command(args[at])
	flagNamed := func(arg string) cli.Flag {
		for _, f := range command.Flags {
			if slices.Contains(f.Names(), strings.TrimLeft(arg, "-")) {
				return f
			}
		}
		return nil
	}
	sorted, arguments := []string{args[0], command.Name}, []string{"--"}
	for rest := slices.Concat(args[1:at], args[at+1:]); len(rest) > 0; rest = rest[1:] {
		switch arg := rest[0]; {
		case arg == "--":
			return slices.Concat(sorted, arguments, rest[1:]), command.Name
		case arg == "-" || !strings.HasPrefix(arg, "-"):
			arguments = append(arguments, arg)
		case arg == "-h" || arg == "--help":
			return []string{args[0], command.Name, arg}, command.Name
		default:
			name, value, joined := strings.Cut(arg, "=")
			flag := flagNamed(name)
			if _, isSwitch := flag.(*cli.BoolFlag); isSwitch || flag == nil {
				sorted = append(sorted, arg)
				continue
			}
			if !joined && len(rest) == 1 {
				return append(sorted, arg), command.Name // The parser reports the missing value.
			} else if !joined {
				value, rest = rest[1], rest[1:]
			}
			sorted = append(sorted, name, decimal(flag, value))
		}
	}
	return append(sorted, arguments...), command.Name
}

var leadingZeros = regexp.MustCompile(`^0+(\d)`)

// decimal keeps the parser from reading a whole number such as 010 as octal.
func decimal(flag cli.Flag, value string) string {
	switch flag.(type) {
	case *cli.IntFlag, *cli.Uint64Flag:
		return leadingZeros.ReplaceAllString(value, "$1")
	}
	return value
}
