// Command brood breeds warriors for programming games.
//
// Run "brood help" for its commands, or read docs/commands.md.
package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

func main() { os.Exit(exitStatus(os.Args, os.Stdin, os.Stdout, os.Stderr)) }

func commands() []*cli.Command {
	return []*cli.Command{
		runCommand(), resumeCommand(), statusCommand(), historyCommand(), populationCommand(), plotCommand(),
		exportCommand(), lineageCommand(), statsCommand(), compareCommand(),
		verifyCommand(), backupCommand(), compactCommand(),
		battleCommand(), scoreCommand(), hillCommand(), seedsCommand(), checkCommand(), mutateCommand(), explainCommand(),
		completionCommand(),
	}
}

// A usageError is a mistake on the command line, which ends in status 2.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// exitStatus runs a command line.
func exitStatus(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	out := bufio.NewWriter(stdout)
	app := newApp()
	app.Reader, app.Writer, app.ErrWriter = stdin, out, stderr
	app.Metadata = map[string]any{"stdout": stdout}
	args, command := flagsFirst(app, args)

	err := app.RunContext(context.Background(), args)
	if flushed := out.Flush(); err == nil && flushed != nil {
		err = fmt.Errorf("cannot write the output: %w", flushed)
	}
	if err == nil {
		return 0
	}
	for line := range strings.SplitSeq(err.Error(), "\n") {
		say(stderr, "brood: %s", printable(line))
	}
	_, usage := errors.AsType[usageError](err)
	if _, noSuchTopic := errors.AsType[cli.ExitCoder](err); usage || noSuchTopic {
		say(stderr, "See \"%s --help\".", strings.TrimSpace("brood "+command))
		return 2
	}
	return 1
}

func newApp() *cli.App {
	app := &cli.App{
		Name:    "brood",
		Usage:   "breed warriors for programming games",
		Version: version(),
		Description: examples("A first night:",
			"brood run --time 8h", "brood plot -o fitness.png", "brood export -o champion.vna"),
		Commands:                  commands(),
		DisableSliceFlagSeparator: true,
		ExitErrHandler:            func(*cli.Context, error) {},
		OnUsageError:              onUsageError,
		Action: func(c *cli.Context) error {
			if c.NArg() == 0 {
				return cli.ShowAppHelp(c)
			}
			return usagef("there is no command %q. %s", c.Args().First(), cli.SuggestCommand(c.App.Commands, c.Args().First()))
		},
	}
	for _, command := range app.Commands {
		command.OnUsageError, command.HideHelpCommand = onUsageError, true
		if command.ArgsUsage == "" {
			command.Before = func(c *cli.Context) error {
				if c.NArg() > 0 {
					return usagef("%s takes only flags, not %q", command.Name, c.Args().First())
				}
				return nil
			}
		}
	}
	return app
}

func onUsageError(_ *cli.Context, err error, _ bool) error {
	return usageError{errors.New(strings.NewReplacer(
		"flag provided but not defined: -", "there is no flag --", "flag -", "flag --", "argument: -", "argument: --",
		"parse error", "it is not a number of the right kind").Replace(err.Error()))}
}

// flagsFirst puts the command first, then its flags, then its arguments, since
// the parser stops at the first argument. It also returns the command's name.
func flagsFirst(app *cli.App, args []string) ([]string, string) {
	at := slices.IndexFunc(args[1:], func(arg string) bool { return app.Command(arg) != nil }) + 1
	if at == 0 || at > 1 && !strings.HasPrefix(args[1], "-") {
		return args, ""
	}
	command := app.Command(args[at])
	takesValue := func(arg string) bool {
		return slices.ContainsFunc(command.Flags, func(f cli.Flag) bool {
			_, isBool := f.(*cli.BoolFlag)
			return !isBool && slices.Contains(f.Names(), strings.TrimLeft(arg, "-"))
		})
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
		case !takesValue(arg):
			sorted = append(sorted, arg)
		case len(rest) == 1:
			return append(sorted, arg), command.Name // The parser reports the missing value.
		default:
			sorted, rest = append(sorted, arg, rest[1]), rest[1:]
		}
	}
	return append(sorted, arguments...), command.Name
}

// examples formats the end of a command's help.
func examples(intro string, lines ...string) string {
	return intro + "\n\n  " + strings.Join(lines, "\n  ")
}

func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return "unknown"
	}
	return strings.Trim(info.Main.Version, "()") + " (" + info.GoVersion + ")"
}
