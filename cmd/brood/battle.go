package main

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"brood/engine"
)

func battleCommand() *cli.Command {
	return &cli.Command{
		Name:      "battle",
		Usage:     "fight two warriors: their whole match, or one battle",
		ArgsUsage: "A B",
		Description: examples("A and B are files, or names from the built-in hill.",
			"brood battle champion.vna bomber", "brood battle bomber hopper --start 100 --trace",
			`echo '{"p1": "0 137 137", "p2": "0", "start": 137}' | brood battle --batch`),
		Flags: append([]cli.Flag{
			&cli.IntFlag{Name: "start", Usage: "play one battle, with A first and B at address `N`", DefaultText: "all"},
			switchFlag("trace", "with --start, print every step"),
			switchFlag("batch", "play a battle for each line of JSON on standard input"),
			jsonFlag(), workersFlag(),
		}, gameFlags(false)...),
		Action: battle,
	}
}

func battle(c *cli.Context) error {
	g, err := chosenGame(c)
	switch {
	case err != nil:
		return err
	case c.Bool("batch") && (c.NArg() > 0 || c.IsSet("start") || c.Bool("trace")):
		return usagef("--batch reads its battles from standard input, so it takes no warriors, --start or --trace")
	case c.Bool("batch"):
		return g.batch(c)
	case c.Bool("trace") && !c.IsSet("start"):
		return usagef("--trace shows one battle: add --start N")
	}
	players, err := g.loadArguments(c, 2)
	if err != nil {
		return err
	}
	if c.IsSet("start") {
		return g.oneBattle(c, players)
	}
	tally := g.NewMachine().Match(players[0].Warrior, players[1].Warrior, engine.Sample{})
	if c.Bool("json") {
		return printJSON(c, tally)
	}
	say(c.App.Writer, "%s against %s: %d wins, %d draws, %d losses; score %.1f",
		players[0].Name, players[1].Name, tally.Wins, tally.Draws, tally.Losses, tally.Score())
	return nil
}

func (g *game) oneBattle(c *cli.Context, players []engine.Entrant) error {
	var report struct {
		engine.Outcome
		Trace []engine.Step `json:"trace,omitempty"`
	}
	var trace func(engine.Step)
	if c.Bool("trace") && c.Bool("json") {
		trace = func(s engine.Step) { report.Trace = append(report.Trace, s) }
	} else if c.Bool("trace") {
		trace = func(s engine.Step) { say(c.App.Writer, "%s", describeStep(s)) }
	}
	var err error
	if report.Outcome, err = g.Battle(players[0].Warrior, players[1].Warrior, c.Int("start"), trace); err != nil {
		return usageError{err}
	}
	switch {
	case c.Bool("json"):
		return printJSON(c, report)
	case report.Winner == 0:
		say(c.App.Writer, "A draw after %d rounds.", report.Round)
	default:
		say(c.App.Writer, "%s (P%d) wins in round %d: %s ends on a %s.",
			players[report.Winner-1].Name, report.Winner, report.Round, players[2-report.Winner].Name, report.End)
	}
	return nil
}

func describeStep(s engine.Step) string {
	var effects []string
	if len(s.Reads) > 0 {
		effects = append(effects, "reads "+strings.Trim(fmt.Sprint(s.Reads), "[]"))
	}
	for _, w := range s.Writes {
		effects = append(effects, fmt.Sprintf("writes %q to %d", oneLine(w.Line, 40), w.Address))
	}
	if s.Set != nil {
		effects = append(effects, fmt.Sprintf("sets %s to %v", s.Set.Name, s.Set.Value))
	}
	if s.Death != "" {
		effects = append(effects, "dies: "+s.Death)
	} else {
		effects = append(effects, fmt.Sprint("goes to ", s.Next))
	}
	return fmt.Sprintf("round %-4d P%d at %-4d %-28s  %s", s.Round, s.Player, s.Address, oneLine(s.Line, 60), strings.Join(effects, "; "))
}
