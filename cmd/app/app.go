// Package app is the program brood, as a function of a catalog of games. It lists the commands, and turns their errors into a status.
package app

import (
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/arena"
	"brood/cmd/internal/breed"
	"brood/cmd/internal/inspect"
	"brood/cmd/internal/load"
	"brood/cmd/internal/terminal"
	"brood/engine"
	"brood/seeds/catalog"
	"brood/store"
	"brood/store/driver"
)

// Main runs the process's command line with those games, and exits.
func Main(games catalog.Catalog) { os.Exit(exitStatus(games, os.Args, os.Stdin, os.Stdout, os.Stderr)) }

// exitStatus runs a command line.
func exitStatus(games catalog.Catalog, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	c := terminal.New(stdin, stdout, stderr)
	parser := newParser(c, games)
	line := terminal.ReadCommandLine(parser, args)
	for _, note := range line.Notes {
		c.Note("%s", note)
	}

	err := checkFlagNames(parser)
	if err == nil {
		err = engine.Guarded(func() error { return parser.Run(line.Args) })
	}
	if flushed := c.Out.Flush(); err == nil && flushed != nil {
		err = fmt.Errorf("cannot write the output: %w", flushed)
	}
	if err == nil {
		return 0
	}
	for text := range strings.SplitSeq(strings.TrimSpace(hideSecrets(err.Error(), line.Command, args[1:])), "\n") {
		terminal.Say(stderr, "brood: %s", terminal.Printable(strings.ReplaceAll(text, "\t", "    ")))
	}
	if errors.Is(err, driver.ErrStopped) {
		return 0
	}
	_, wrongUsage := errors.AsType[terminal.UsageError](err)
	if _, noSuchTopic := errors.AsType[cli.ExitCoder](err); wrongUsage || noSuchTopic {
		terminal.Say(stderr, "See \"%s --help\".", strings.TrimSpace("brood "+line.Command))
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

func newParser(c *terminal.Console, games catalog.Catalog) *cli.App {
	cli.FlagStringer = terminal.DescribeFlag
	parser := &cli.App{
		Name:    "brood",
		Usage:   "breed warriors for programming games",
		Version: version(),
		Description: terminal.Examples("A first night:",
			"brood run --time 8h", "brood plot -o fitness.png", "brood export -o champion.vna"),
		Reader: c.In, Writer: c.Out, ErrWriter: c.Err,
		DisableSliceFlagSeparator: true,
		ExitErrHandler:            func(*cli.Context, error) {},
		OnUsageError:              onUsageError,
		Action: func(parsed *cli.Context) error {
			if parsed.NArg() == 0 {
				return cli.ShowAppHelp(parsed)
			}
			return terminal.Usagef("there is no command %q", parsed.Args().First())
		},
	}
	l := load.New(c, games)
	all := slices.Concat(breed.Commands(c, l), inspect.Commands(c, l), arena.Commands(c, l), []terminal.Command{completionCommand(c, parser)})
	for _, command := range all {
		parser.Commands = append(parser.Commands, &cli.Command{
			Name: command.Name, Usage: command.Usage, ArgsUsage: command.Args, Description: command.Description, Flags: command.Flags,
			OnUsageError: onUsageError, HideHelpCommand: true, CustomHelpTemplate: command.GroupedHelp(),
			Action: func(parsed *cli.Context) error {
				if command.Args == "" && parsed.NArg() > 0 {
					return refuseArgument(command.Name, parsed.Args().First(), parsed.LocalFlagNames())
				}
				return command.Run(parsed.Args().Slice())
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
		return terminal.Usagef("%s takes only flags; name a run with --db %s", command, terminal.ShellWord(first))
	case slices.Contains(flags, "token") || slices.Contains(flags, "password") || slices.Contains(flags, "user"):
		return terminal.Usagef("%s takes only flags; is there a space inside a token or password, or before it?", command)
	case command == "worker" || joinsCluster && strings.Contains(first, "@"):
		return terminal.Usagef("%s takes only flags; name the server with --nats URL", command)
	}
	return terminal.Usagef("%s takes only flags, not %q", command, first)
}

func onUsageError(_ *cli.Context, err error, _ bool) error {
	text := strings.NewReplacer("flag provided but not defined:", "there is no flag",
		"parse error", "it must be a number, and for a count or a seed a whole one from 0 up").Replace(err.Error())
	return terminal.Usage(errors.New(longFlag.ReplaceAllString(text, "$1 --$2")))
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
