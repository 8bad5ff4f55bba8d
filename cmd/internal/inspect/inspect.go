// Package inspect has the commands that read a run, such as status, plot and export.
//
// Each has a file, in which it reads its flags into a plain struct, loads values, calls and prints.
package inspect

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
		c.statusCommand(), c.historyCommand(), c.populationCommand(), c.plotCommand(), c.exportCommand(), c.lineageCommand(), c.statsCommand(), c.compareCommand(), c.serveCommand(), c.verifyCommand(), c.backupCommand(), c.compactCommand(),
	}
}
