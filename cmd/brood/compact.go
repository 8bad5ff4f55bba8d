package main

import (
	"os"

	"github.com/urfave/cli/v2"

	"brood/store"
)

func compactCommand() *cli.Command {
	return &cli.Command{
		Name:  "compact",
		Usage: "shrink a stopped run's file",
		Description: examples("Gives back the room that pruned warriors have left. It needs room for a second copy meanwhile, and loses nothing if it is interrupted.",
			"brood compact"),
		Flags:  []cli.Flag{dbFlag(), jsonFlag()},
		Action: compact,
	}
}

func compact(c *cli.Context) error {
	path := c.String("db")
	before, err := os.Stat(path)
	if err == nil {
		err = store.Compact(path, storedGame)
	}
	if err != nil {
		return withRemedy(path, err)
	}
	after, err := os.Stat(path)
	if err != nil {
		return err
	}
	if c.Bool("json") {
		return printJSON(c, map[string]int64{"bytes_before": before.Size(), "bytes": after.Size()})
	}
	say(c.App.Writer, "%s went from %s to %s bytes.", printable(path), commas(before.Size()), commas(after.Size()))
	return nil
}
