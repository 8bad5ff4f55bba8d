package inspect

import (
	"os"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/load"
	"brood/cmd/internal/terminal"
	"brood/store"
)

func (c commands) compactCommand() terminal.Command {
	var db string
	return terminal.Command{
		Name:  "compact",
		Usage: "shrink a stopped run's file",
		Description: terminal.Examples("Gives back the room that pruned warriors have left. It needs room for a second copy meanwhile, and loses nothing if it is interrupted.",
			"brood compact"),
		Flags: []cli.Flag{terminal.DBFlag(&db), c.JSONFlag()},
		Run:   func([]string) error { return c.compact(db) },
	}
}

func (c commands) compact(path string) error {
	before, err := os.Stat(path)
	if err == nil {
		err = store.Compact(path, c.load.Lookup)
	}
	if err != nil {
		return load.WithRemedy(path, err)
	}
	after, err := os.Stat(path)
	if err != nil {
		return err
	}
	if c.JSON {
		return c.PrintJSON(map[string]int64{"bytes_before": before.Size(), "bytes": after.Size()})
	}
	terminal.Say(c.Out, "%s went from %s to %s bytes.", terminal.Printable(path), terminal.Commas(before.Size()), terminal.Commas(after.Size()))
	return nil
}
