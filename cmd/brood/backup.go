package main

import (
	"fmt"
	"os"

	"github.com/urfave/cli/v2"

	"brood/cmd/brood/internal/safefile"
)

func backupCommand() *cli.Command {
	return &cli.Command{
		Name:        "backup",
		Usage:       "copy a run safely, even while it is going",
		ArgsUsage:   "COPY",
		Description: examples("The copy is a whole run, which can be read or resumed. Nothing is overwritten.", "brood backup monday.db", "brood backup --db rivals.db -o /mnt/rivals.db"),
		Flags:       []cli.Flag{dbFlag(), outputFlag("the copy's `FILE`, in place of the argument"), jsonFlag()},
		Action:      backup,
	}
}

func backup(c *cli.Context) error {
	paths := c.Args().Slice()
	if c.IsSet("output") {
		paths = append(paths, c.String("output"))
	}
	if len(paths) != 1 {
		return usagef("backup needs one name for the copy")
	}
	if _, err := os.Lstat(paths[0]); err == nil {
		return fmt.Errorf("%s exists already; give the copy a new name", paths[0])
	}
	if err := safefile.Check(paths[0]); err != nil {
		return err
	}
	return readRun(c.String("db"), func(r run) error {
		if err := r.Backup(paths[0]); err != nil {
			return err
		}
		if c.Bool("json") {
			return printJSON(c, map[string]any{"path": paths[0], "generation": r.Latest.Stats.Generation})
		}
		say(c.App.Writer, "Copied generations 0 to %d to %s.", r.Latest.Stats.Generation, printable(paths[0]))
		return nil
	})
}
