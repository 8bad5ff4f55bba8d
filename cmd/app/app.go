// Package app holds the commands of brood, as a function of a catalog of games.
//
// Each command has a file, in which it declares its flags as a plain struct, calls the library, and prints.
package app

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"brood/engine"
	"brood/seeds/catalog"
	"brood/store"
	"brood/store/driver"
)

// Main runs the process's command line with those games, and exits.
func Main(games catalog.Catalog) { os.Exit(exitStatus(games, os.Args, os.Stdin, os.Stdout, os.Stderr)) }

// A command is one of brood's. Its flags fill in the variables that run reads.
type command struct {
	name, usage, description string
	// args names its arguments. Without that it takes none.
	args  string
	flags []cli.Flag
	run   func(args []string) error
}

func (c *console) commands() []command {
	return []command{
		c.runCommand(), c.tuneCommand(), c.resumeCommand(), c.statusCommand(), c.historyCommand(), c.populationCommand(), c.plotCommand(),
		c.exportCommand(), c.lineageCommand(), c.statsCommand(), c.compareCommand(), c.serveCommand(), c.workerCommand(),
		c.verifyCommand(), c.backupCommand(), c.compactCommand(),
		c.battleCommand(), c.scoreCommand(), c.hillCommand(), c.seedsCommand(), c.checkCommand(), c.mutateCommand(), c.explainCommand(),
		c.completionCommand(),
	}
}

// A usageError is a mistake on the command line, which ends in status 2.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// exitStatus runs a command line.
func exitStatus(games catalog.Catalog, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	c := &console{ctx: context.Background(), games: games, in: stdin, out: bufio.NewWriter(stdout), unbuffered: stdout, err: stderr}
	parser := c.parser()
	line := readCommandLine(parser, args)
	for _, note := range line.notes {
		c.note("%s", note)
	}

	err := checkFlagNames(parser)
	if err == nil {
		err = guarded(func() error { return parser.Run(line.args) })
	}
	if flushed := c.out.Flush(); err == nil && flushed != nil {
		err = fmt.Errorf("cannot write the output: %w", flushed)
	}
	if err == nil {
		return 0
	}
	for text := range strings.SplitSeq(strings.TrimSpace(hideSecrets(err.Error(), line.command, args[1:])), "\n") {
		say(stderr, "brood: %s", printable(strings.ReplaceAll(text, "\t", "    ")))
	}
	if errors.Is(err, driver.ErrStopped) {
		return 0
	}
	_, usage := errors.AsType[usageError](err)
	if _, noSuchTopic := errors.AsType[cli.ExitCoder](err); usage || noSuchTopic {
		say(stderr, "See \"%s --help\".", strings.TrimSpace("brood "+line.command))
		return 2
	}
	return 1
}

// checkFlagNames fails if an added game has an option with the name of one of brood's own flags.
func checkFlagNames(parser *cli.App) error {
	for _, command := range parser.Commands {
		taken := map[string]bool{"help": true, "h": true}
		for _, flag := range command.Flags {
			for _, name := range flag.Names() {
				if taken[name] {
					return fmt.Errorf("a game has the option %q, which is a flag of \"brood %s\"; give it another name", name, command.Name)
				}
				taken[name] = true
			}
		}
	}
	return nil
}

// guarded turns a panic into an error.
func guarded(work func() error) (err error) {
	defer func() {
		if bug := recover(); bug != nil {
			err = engine.Panicked(bug)
		}
	}()
	return work()
}

func (c *console) parser() *cli.App {
	cli.FlagStringer = describeFlag
	parser := &cli.App{
		Name:    "brood",
		Usage:   "breed warriors for programming games",
		Version: version(),
		Description: examples("A first night:",
			"brood run --time 8h", "brood plot -o fitness.png", "brood export -o champion.vna"),
		Reader: c.in, Writer: c.out, ErrWriter: c.err,
		DisableSliceFlagSeparator: true,
		ExitErrHandler:            func(*cli.Context, error) {},
		OnUsageError:              onUsageError,
		Action: func(parsed *cli.Context) error {
			if parsed.NArg() == 0 {
				return cli.ShowAppHelp(parsed)
			}
			return usagef("there is no command %q", parsed.Args().First())
		},
	}
	for _, command := range c.commands() {
		parser.Commands = append(parser.Commands, &cli.Command{
			Name: command.name, Usage: command.usage, ArgsUsage: command.args, Description: command.description, Flags: command.flags,
			OnUsageError: onUsageError, HideHelpCommand: true, CustomHelpTemplate: c.groupedHelp(command),
			Action: func(parsed *cli.Context) error {
				if command.args == "" && parsed.NArg() > 0 {
					return refuseArgument(command.name, parsed.Args().First(), parsed.LocalFlagNames())
				}
				return command.run(parsed.Args().Slice())
			},
		})
	}
	return parser
}

// refuseArgument is for a command that takes only flags. It quotes no argument that may be a secret.
func refuseArgument(command, first string, flags []string) error {
	joinsCluster := command == "run" || command == "resume"
	switch {
	case store.IsRun(first):
		return usagef("%s takes only flags; name a run with --db %s", command, shellWord(first))
	case slices.Contains(flags, "token") || slices.Contains(flags, "password") || slices.Contains(flags, "user"):
		return usagef("%s takes only flags; is there a space inside a token or password, or before it?", command)
	case command == "worker" || joinsCluster && strings.Contains(first, "@"):
		return usagef("%s takes only flags; name the server with --nats URL", command)
	}
	return usagef("%s takes only flags, not %q", command, first)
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
