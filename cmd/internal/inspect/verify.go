package inspect

import (
	"context"
	"fmt"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
	"brood/engine"
	"brood/evolve"
)

func (c commands) verifyCommand() terminal.Command {
	var db string
	return terminal.Command{
		Name:        "verify",
		Usage:       "check a run file, and fight its champion again",
		Description: terminal.Examples("Reads every page and record. It changes nothing.", "brood verify", "brood verify --db backup.db --json"),
		Flags:       []cli.Flag{terminal.DBFlag(&db), c.WorkersFlag(1), c.JSONFlag()},
		Run:         c.load.WithRun(&db, c.verify),
	}
}

func (c commands) verify(r report.Run) error {
	warriors, err := r.Verify()
	if err != nil {
		return err
	}
	champion := r.Latest.Champion()
	refought := fmt.Sprintf("Its champion, #%d, scores %.1f again.", champion.ID, champion.Score)
	if r.Known == nil {
		refought = "This brood does not play its game, so its champion was not fought again."
	} else if err := c.refight(r, champion); err != nil {
		return err
	}
	if c.JSON {
		return c.PrintJSON(map[string]any{"ok": true, "generation": r.Latest.Stats.Generation, "warriors": warriors,
			"champion": r.Describe(champion), "fought": r.Known != nil})
	}
	terminal.Say(c.Out, "%s is sound: generations 0 to %d, and %s warriors. %s", terminal.Printable(r.Path), r.Latest.Stats.Generation, terminal.Commas(warriors), refought)
	return nil
}

func (c commands) refight(r report.Run, champion *evolve.Member) error {
	breeder, err := evolve.New(evolve.Problem{Game: r.Known.Game, Genetics: r.Known.Genetics, Hill: engine.Warriors(r.Setup.Hill)}, evolve.Defaults(), c.Cores())
	if err != nil {
		return err
	}
	tallies, err := terminal.Showing(c.Console, "Fighting its champion", func(ctx context.Context) ([]engine.Tally, error) { return breeder.Refight(ctx, champion) })
	if again := engine.Sum(tallies...); err == nil && again != champion.Tally {
		return fmt.Errorf("%s: the champion, #%d, is stored with %s, but this brood finds %s; start a new run from it with --init",
			r.Path, champion.ID, terminal.DescribeTally(champion.Tally), terminal.DescribeTally(again))
	}
	return err
}
