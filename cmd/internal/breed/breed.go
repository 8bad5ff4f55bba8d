// Package breed has the commands that breed: run, tune, resume and worker.
//
// Each has a file, in which it reads its flags into a plain struct, loads values, calls and prints.
package breed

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
		c.runCommand(), c.tuneCommand(), c.resumeCommand(), c.workerCommand(),
	}
}
