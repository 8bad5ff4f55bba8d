package main

import (
	"fmt"
	"os"

	"github.com/urfave/cli/v2"

	"brood/cmd/brood/internal/replay"
	"brood/cmd/brood/internal/watch"
	"brood/engine"
)

func battleCommand() *cli.Command {
	return &cli.Command{
		Name:      "battle",
		Usage:     "fight warriors: their whole match, or one battle",
		ArgsUsage: "A B [C...]",
		Description: examples("A and B are files, or names from the built-in hill. --watch and -o show the middle start, unless --start names another. Some games take more than two warriors.",
			"brood battle champion.vna bomber", "brood battle bomber hopper --start 100 --trace",
			"brood battle paper stone --game tiny --watch", "brood battle sniper hopper -o battle.png",
			`echo '{"p1": "0 137 137", "p2": "0", "start": 137}' | brood battle --batch`),
		Flags: append([]cli.Flag{
			&cli.IntFlag{Name: "start", Usage: "play one battle, with A first, and B at address `N` or placed by that seed", DefaultText: "all"},
			switchFlag("trace", "with --start, print every step"),
			switchFlag("watch", "play one battle in the terminal"),
			outputFlag("draw one battle, address against time, in a png, svg or pdf `FILE`"),
			switchFlag("batch", "play a battle for each line of JSON on standard input"),
			workersFlag(1),
		}, warriorFlags(false)...),
		Action: withGame(battle),
	}
}

func battle(c *cli.Context, g *game) error {
	shown := c.Bool("watch") || c.IsSet("output")
	switch {
	case c.Bool("batch") && (c.NArg() > 0 || c.IsSet("start") || c.Bool("trace") || shown):
		return usagef("--batch reads its battles from standard input, so it takes no warriors, --start, --trace, --watch or -o")
	case c.Bool("batch"):
		return g.batch(c)
	case c.Bool("trace") && !c.IsSet("start"):
		return usagef("--trace shows one battle: add --start N")
	case c.Bool("watch") && (c.Bool("trace") || c.Bool("json")):
		return usagef("--watch does not go with --trace or --json")
	}
	if err := checkPicture(c); err != nil {
		return err
	}
	players, err := g.loadArguments(c, max(c.NArg(), 2))
	if err != nil {
		return err
	}
	if start := c.Int("start"); c.IsSet("start") || shown {
		if starts := g.Starts(); !c.IsSet("start") {
			start = starts[len(starts)/2]
		}
		return g.oneBattle(c, start, players)
	}
	if len(players) > 2 {
		return g.melee(c, players)
	}
	tally := g.NewMachine().Match(players[0].Warrior, players[1].Warrior, engine.Sample{})
	if c.Bool("json") {
		return printJSON(c, struct {
			engine.Tally
			Score float64 `json:"score"`
		}{tally, tally.Score()})
	}
	say(c.App.Writer, "%s against %s: %s; score %.1f", players[0].Name, players[1].Name, describeTally(tally), tally.Score())
	return nil
}

func (g *game) oneBattle(c *cli.Context, start int, players []engine.Entrant) error {
	battle, err := g.Load(start, engine.Warriors(players)...)
	if err != nil {
		return usageError{err}
	}
	if c.Bool("watch") || c.IsSet("output") {
		tape, err := replay.Record(c.Context, g, start, players)
		if err == nil {
			err = showTape(c, tape, fmt.Sprintf("%s, start %d", g.row.name, start))
		}
		if err != nil {
			return err
		} else if !c.Bool("trace") && !c.Bool("json") { // Those tell more than a tape holds.
			say(c.App.Writer, "%s", tape.Verdict)
			return nil
		}
	}
	var report struct {
		engine.Outcome
		Trace []engine.Step `json:"trace,omitempty"`
	}
	var trace func(engine.Step) bool
	unit := battle.Board().Unit
	if c.Bool("trace") && c.Bool("json") {
		trace = func(s engine.Step) bool { report.Trace = append(report.Trace, s); return true }
	} else if c.Bool("trace") {
		trace = func(s engine.Step) bool { say(c.App.Writer, "%s", replay.Describe(s, unit)); return true }
	}
	report.Outcome = battle.Play(trace)
	if c.Bool("json") {
		return printJSON(c, report)
	}
	say(c.App.Writer, "%s", replay.Verdict(report.Outcome, names(players), unit))
	return nil
}

// showTape draws a battle for -o, and plays it for --watch.
func showTape(c *cli.Context, tape *replay.Tape, title string) error {
	if c.IsSet("output") {
		if err := savePicture(c.String("output"), tape.Timeline(title).Picture); err != nil {
			return err
		}
	}
	if !c.Bool("watch") {
		return nil
	}
	keys, _ := c.App.Reader.(*os.File)
	screen, _ := rawOutput(c).(*os.File)
	if !watch.Possible(keys, screen) {
		return usagef("--watch needs a terminal for its input and output; --trace prints the steps, and -o draws them")
	}
	return watch.Play(c.Context, keys, screen, tape, title, colourful(c))
}
