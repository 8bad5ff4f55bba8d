package terminal

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

// A CommandLine is what the user typed, put in the order that the parser needs: the command,
// its flags, then its arguments.
type CommandLine struct {
	Args    []string
	Command string
	// Notes are about what is allowed, but may not mean what it seems to.
	Notes []string
}

func flagNamed(command *cli.Command, name string) cli.Flag {
	for _, f := range command.Flags {
		if slices.Contains(f.Names(), strings.TrimLeft(name, "-")) {
			return f
		}
	}
	return nil
}

func takesValue(flag cli.Flag) bool {
	_, isSwitch := flag.(*cli.BoolFlag)
	return flag != nil && !isSwitch
}

func isFlag(arg string) bool { return arg != "-" && strings.HasPrefix(arg, "-") }

// commandAt returns the place of the first word that is neither a flag nor a flag's value.
func commandAt(app *cli.App, args []string) int {
	at := 1
	for at < len(args) && isFlag(args[at]) {
		if slices.ContainsFunc(app.Commands, func(c *cli.Command) bool { return takesValue(flagNamed(c, args[at])) }) {
			at++
		}
		at++
	}
	return at
}

// ReadCommandLine lets flags stand before or after the command and its arguments.
func ReadCommandLine(app *cli.App, args []string) CommandLine {
	at := commandAt(app, args)
	if at >= len(args) || app.Command(args[at]) == nil {
		return CommandLine{Args: args}
	}
	command := app.Command(args[at])
	line := CommandLine{Args: []string{args[0], command.Name}, Command: command.Name}
	arguments := []string{"--"}
	given := map[cli.Flag]string{}
	for rest := slices.Concat(args[1:at], args[at+1:]); len(rest) > 0; {
		arg := rest[0]
		rest = rest[1:]
		name, value, joined := strings.Cut(arg, "=")
		flag := flagNamed(command, name)
		switch {
		case arg == "--":
			arguments, rest = append(arguments, rest...), nil
		case !isFlag(arg):
			arguments = append(arguments, arg)
		case arg == "-h" || arg == "--help":
			return CommandLine{Args: []string{args[0], command.Name, arg}, Command: command.Name}
		case !takesValue(flag):
			line.Args = append(line.Args, arg)
		case !joined && len(rest) == 0:
			line.Args = append(line.Args, arg) // The parser reports the missing value.
			return line
		default:
			if !joined {
				value, rest = rest[0], rest[1:]
			}
			line.Args = append(line.Args, "--"+flag.Names()[0], decimal(flag, value)) // The parser refuses two spellings of one flag.
			_, repeats := flag.(*cli.StringSliceFlag)
			if earlier, ok := given[flag]; ok && earlier != value && !repeats {
				line.notef("%s is given more than once, and only the last counts.", name)
			}
			if repeats && fromOnePattern(value, rest, len(arguments) > 1) {
				line.notef("%s takes one path, so %s and the files after it are not part of it. Name their folder, without the *.", name, rest[0])
			}
			given[flag] = value
		}
	}
	line.Args = append(line.Args, arguments...)
	return line
}

func (l *CommandLine) notef(format string, args ...any) {
	l.Notes = append(l.Notes, fmt.Sprintf(format, args...))
}

// fromOnePattern reports whether a flag's value and the word after it look as if the shell had made
// them from DIR/*. One word alone after the flag is the command's only argument.
func fromOnePattern(value string, rest []string, hasArgument bool) bool {
	if len(rest) == 0 || !hasArgument && (len(rest) == 1 || isFlag(rest[1])) {
		return false
	}
	_, err := os.Stat(rest[0])
	return err == nil && filepath.Dir(value) == filepath.Dir(rest[0]) && filepath.Ext(value) == filepath.Ext(rest[0])
}

var leadingZeros = regexp.MustCompile(`^([+-]?)0[0_]*(\d)`)

// decimal keeps the parser from reading a whole number such as 010 as octal.
func decimal(flag cli.Flag, value string) string {
	switch flag.(type) {
	case *cli.IntFlag, *cli.Uint64Flag:
		return leadingZeros.ReplaceAllString(value, "$1$2")
	}
	return value
}
