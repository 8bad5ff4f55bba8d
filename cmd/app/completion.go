package app

import (
	"strings"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/terminal"
)

func completionCommand(c *terminal.Console, parser *cli.App) terminal.Command {
	return terminal.Command{
		Name:  "completion",
		Usage: "print a script that completes commands and flags",
		Args:  "bash|zsh|fish",
		Description: terminal.Examples("Put one of these in your shell's start-up file.",
			"source <(brood completion bash)", "source <(brood completion zsh)", "brood completion fish | source"),
		Run: func(args []string) error { return printCompletion(c, parser, args) },
	}
}

func printCompletion(c *terminal.Console, parser *cli.App, args []string) (err error) {
	var script string
	switch shell := strings.Join(args, " "); shell {
	case "bash":
		script = terminal.BashCompletion(parser)
	case "zsh":
		script = "autoload -U +X compinit bashcompinit && compinit && bashcompinit\n" + terminal.BashCompletion(parser)
	case "fish":
		script, err = parser.ToFishCompletion()
	default:
		return terminal.Usagef("completion takes bash, zsh or fish, not %q", shell)
	}
	terminal.Say(c.Out, "%s", script)
	return err
}
