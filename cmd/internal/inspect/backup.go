package inspect

import (
	"fmt"
	"os"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/report"
	"brood/cmd/internal/safefile"
	"brood/cmd/internal/terminal"
)

func (c commands) backupCommand() terminal.Command {
	var db string
	var output *string
	return terminal.Command{
		Name:        "backup",
		Usage:       "copy a run safely, even while it is going",
		Args:        "COPY",
		Description: terminal.Examples("The copy is a whole run, which can be read or resumed. Nothing is overwritten.", "brood backup monday.db", "brood backup --db rivals.db -o /mnt/rivals.db"),
		Flags:       []cli.Flag{terminal.DBFlag(&db), terminal.OutputFlag(&output, "the copy's `FILE`, in place of the argument"), c.JSONFlag()},
		Run: func(args []string) error {
			if output != nil {
				args = append(args, *output)
			}
			return c.backup(db, args)
		},
	}
}

func (c commands) backup(db string, paths []string) error {
	if len(paths) != 1 {
		return terminal.Usagef("backup needs one name for the copy")
	}
	if _, err := os.Lstat(paths[0]); err == nil {
		return fmt.Errorf("%s exists already; give the copy a new name", paths[0])
	}
	if err := safefile.Check(paths[0]); err != nil {
		return err
	}
	return c.load.ReadRun(db, func(r report.Run) error {
		if err := r.Backup(paths[0]); err != nil {
			return err
		}
		if c.JSON {
			return c.PrintJSON(map[string]any{"path": paths[0], "generation": r.Latest.Stats.Generation})
		}
		terminal.Say(c.Out, "Copied generations 0 to %d to %s.", r.Latest.Stats.Generation, terminal.Printable(paths[0]))
		return nil
	})
}
