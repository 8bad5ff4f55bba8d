package main

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"brood/engine"
)

func verifyCommand() *cli.Command {
	return &cli.Command{
		Name:        "verify",
		Usage:       "check a run file, and fight its champion again",
		Description: examples("Reads every page and record. It changes nothing.", "brood verify", "brood verify --db backup.db --json"),
		Flags:       []cli.Flag{dbFlag(), workersFlag(1), jsonFlag()},
		Action:      withRun(verify),
	}
}

func verify(c *cli.Context, r run) error {
	warriors, err := r.Verify()
	if err != nil {
		return err
	}
	champion, path := r.Latest.Population[0], c.String("db")
	board, err := r.game.scoreAll(c, []engine.Entrant{champion.Entrant}, r.Setup.Hill)
	if err != nil {
		return err
	}
	if again := board.Warriors[0]; again.Tally != champion.Tally {
		return fmt.Errorf("%s: the champion, #%d, is stored with %+v, but this brood finds %+v; start a new run from it with --init",
			path, champion.ID, champion.Tally, again.Tally)
	}
	if c.Bool("json") {
		return printJSON(c, map[string]any{"ok": true, "generation": r.Latest.Stats.Generation, "warriors": warriors, "champion": r.Describe(champion)})
	}
	say(c.App.Writer, "%s is sound: generations 0 to %d, and %s warriors. Its champion, #%d, scores %.1f again.",
		printable(path), r.Latest.Stats.Generation, commas(warriors), champion.ID, champion.Tally.Score())
	return nil
}
