// Package arena has the commands that work on warriors' files, such as battle, score and check.
//
// Each has a file, in which it reads its flags into a plain struct, loads values, calls and prints.
package arena

import (
	"brood/cmd/internal/load"
	"brood/cmd/internal/terminal"
)

// commands have what the package's commands print to, and what they load with.
type commands struct {
	*terminal.Console
	load load.Loader
}

// Commands lists the package's commands.
func Commands(console *terminal.Console, loader load.Loader) []terminal.Command {
	c := commands{console, loader}
	return []terminal.Command{
		c.battleCommand(), c.scoreCommand(), c.hillCommand(), c.seedsCommand(), c.checkCommand(), c.mutateCommand(), c.explainCommand(), c.markCommand(),
	}
}
