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
	"regexp"
	"runtime/debug"
	"strings"

	"github.com/urfave/cli/v2"

	"brood/evolve/cluster"
)

func main() { os.Exit(exitStatus(os.Args, os.Stdin, os.Stdout, os.Stderr)) }

func commands() []*cli.Command {
	return []*cli.Command{
		runCommand(), resumeCommand(), statusCommand(), historyCommand(), populationCommand(), plotCommand(),
		exportCommand(), lineageCommand(), statsCommand(), compareCommand(), serveCommand(), workerCommand(),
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

	err := guarded(func() error { return app.RunContext(context.Background(), args) })
	if flushed := out.Flush(); err == nil && flushed != nil {
		err = fmt.Errorf("cannot write the output: %w", flushed)
	}
	if err == nil {
		return 0
	}
	for line := range strings.SplitSeq(err.Error(), "\n") {
		say(stderr, "brood: %s", printable(cluster.Redact(line)))
	}
	if errors.Is(err, errStopped) {
		return 0
	}
	_, usage := errors.AsType[usageError](err)
	if _, noSuchTopic := errors.AsType[cli.ExitCoder](err); usage || noSuchTopic {
		say(stderr, "See \"%s --help\".", strings.TrimSpace("brood "+command))
		return 2
	}
	return 1
}

// guarded turns a panic into an error, so that what was bred is still stored.
func guarded(work func() error) (err error) {
	defer func() {
		if bug := recover(); bug != nil {
			err = fmt.Errorf("internal error: %v", bug)
		}
	}()
	return work()
}

func newApp() *cli.App {
	cli.FlagStringer = describeFlag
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
			return usagef("there is no command %q", c.Args().First())
		},
	}
	for _, command := range app.Commands {
		command.OnUsageError, command.HideHelpCommand = onUsageError, true
		if command.ArgsUsage == "" {
			command.Before = func(c *cli.Context) error {
				if path := c.Args().First(); isRunFile(path) {
					return usagef("%s takes only flags; name a run with --db %s", command.Name, shellWord(path))
				} else if c.NArg() > 0 && (c.IsSet("token") || c.IsSet("password")) {
					return usagef("%s takes only flags; is there a space inside a token or password, or before it?", command.Name)
				} else if c.NArg() > 0 {
					return usagef("%s takes only flags, not %q", command.Name, c.Args().First())
				}
				return nil
			}
		}
	}
	return app
}

func onUsageError(_ *cli.Context, err error, _ bool) error {
	text := strings.NewReplacer("flag provided but not defined:", "there is no flag",
		"parse error", "it must be a number, and for a count or a seed a whole one from 0 up").Replace(err.Error())
	return usageError{errors.New(longFlag.ReplaceAllString(text, "$1 --$2"))}
}

// longFlag finds one that the parser has given a single dash.
var longFlag = regexp.MustCompile(`(flag|argument:) -([\w-]{2})`)

func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return "unknown"
	}
	return strings.Trim(info.Main.Version, "()") + " (" + info.GoVersion + ")"
}
