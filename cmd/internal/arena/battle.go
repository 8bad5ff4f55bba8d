package arena

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/load"
	"brood/cmd/internal/replay"
	"brood/cmd/internal/save"
	"brood/cmd/internal/terminal"
	"brood/cmd/internal/watch"
	"brood/engine"
)

type battleFlags struct {
	load.WarriorFlags
	start               *int
	output              *string
	trace, watch, batch bool
}

func (c commands) battleCommand() terminal.Command {
	var f battleFlags
	return terminal.Command{
		Name:  "battle",
		Usage: "fight warriors: their whole match, or one battle",
		Args:  "A B [C...]",
		Description: terminal.Examples("A and B are files, or names from the built-in hill. --watch and -o show the middle start, unless --start names another. Some games take more than two warriors.",
			"brood battle champion.vna bomber", "brood battle bomber hopper --start 100 --trace",
			"brood battle paper stone --game tiny --watch", "brood battle sniper hopper -o battle.png",
			`echo '{"p1": "0 137 137", "p2": "0", "start": 137}' | brood battle --batch`),
		Flags: append([]cli.Flag{
			&cli.IntFlag{Name: "start", Usage: "play one battle, with A first, and B at address `N` or placed by that seed", DefaultText: "all",
				Action: terminal.Set(func(start int) error { f.start = &start; return nil })},
			terminal.SwitchFlag(&f.trace, "trace", "with --start, print every step"),
			terminal.SwitchFlag(&f.watch, "watch", "play one battle in the terminal"),
			terminal.OutputFlag(&f.output, "draw one battle, address against time, in a png, svg or pdf `FILE`"),
			terminal.SwitchFlag(&f.batch, "batch", "play a battle for each line of JSON on standard input"),
			c.WorkersFlag(1), c.JSONFlag(),
		}, c.load.WarriorFlags(&f.WarriorFlags, false)...),
		Run: c.load.WithLoader(&f.WarriorFlags, func(l load.Warriors, args []string) error { return c.battle(l, f, args) }),
	}
}

func (c commands) battle(l load.Warriors, f battleFlags, args []string) error {
	shown := f.watch || f.output != nil
	switch {
	case f.batch && (len(args) > 0 || f.start != nil || f.trace || shown):
		return terminal.Usagef("--batch reads its battles from standard input, so it takes no warriors, --start, --trace, --watch or -o")
	case f.batch:
		return c.batch(l)
	case f.trace && f.start == nil:
		return terminal.Usagef("--trace shows one battle: add --start N")
	case f.watch && (f.trace || c.JSON):
		return terminal.Usagef("--watch does not go with --trace or --json")
	}
	if err := save.CheckPicture(f.output); err != nil {
		return err
	}
	players, err := l.Exactly(max(len(args), 2), args, "battle needs two warriors: brood battle A B")
	if err != nil {
		return err
	}
	if f.start != nil {
		return c.oneBattle(l, f, *f.start, players)
	}
	if starts := l.Game.Starts(); shown {
		return c.oneBattle(l, f, starts[len(starts)/2], players)
	}
	if len(players) > 2 {
		return c.melee(l, players)
	}
	tally := l.Game.NewMachine().Match(players[0].Warrior, players[1].Warrior, engine.Sample{})
	if c.JSON {
		return c.PrintJSON(struct {
			engine.Tally
			Score float64 `json:"score"`
		}{tally, tally.Score()})
	}
	terminal.Say(c.Out, "%s against %s: %s; score %.1f", players[0].Name, players[1].Name, terminal.DescribeTally(tally), tally.Score())
	return nil
}

func (c commands) oneBattle(l load.Warriors, f battleFlags, start int, players []engine.Entrant) error {
	battle, err := l.Game.Load(start, engine.Warriors(players)...)
	if err != nil {
		return terminal.Usage(err)
	}
	if f.watch || f.output != nil {
		tape, err := replay.Record(c.Ctx, l.Game.Game, start, players)
		if err == nil {
			err = c.showTape(f, tape, fmt.Sprintf("%s, start %d", l.Game.Entry.Name, start))
		}
		if err != nil {
			return err
		} else if !f.trace && !c.JSON { // Those tell more than a tape holds.
			terminal.Say(c.Out, "%s", tape.Verdict)
			return nil
		}
	}
	unit := battle.Board().Unit
	var trace func(engine.Step) bool
	switch {
	case f.trace && c.JSON:
		return printTrace(c.Out, battle)
	case c.JSON:
		return c.PrintJSON(battle.Play(nil))
	case f.trace:
		trace = func(s engine.Step) bool {
			_, err := fmt.Fprintln(c.Out, replay.Describe(s, unit))
			return err == nil
		}
	}
	terminal.Say(c.Out, "%s", replay.Verdict(battle.Play(trace), engine.Names(players), unit))
	return nil
}

// printTrace writes a battle's outcome with its steps, each as it is played.
func printTrace(out io.Writer, battle engine.Battle) (err error) {
	encoder := json.NewEncoder(oneLine{out})
	encoder.SetEscapeHTML(false)
	before := `{"trace":[`
	outcome := battle.Play(func(s engine.Step) bool {
		_, _ = io.WriteString(out, before) // A failure shows in the next write too.
		before = ","
		err = encoder.Encode(s)
		return err == nil
	})
	if err != nil {
		return err
	}
	keys, err := json.Marshal(outcome)
	if err == nil {
		terminal.Say(out, "],%s", keys[1:])
	}
	return err
}

// oneLine drops the newline with which an encoder ends each value.
type oneLine struct{ io.Writer }

func (w oneLine) Write(p []byte) (int, error) {
	_, err := w.Writer.Write(bytes.TrimSuffix(p, []byte("\n")))
	return len(p), err
}

// showTape draws a battle for -o, and plays it for --watch.
func (c commands) showTape(f battleFlags, tape *replay.Tape, title string) error {
	if f.output != nil {
		if err := save.Picture(*f.output, tape.Timeline(title).Picture); err != nil {
			return err
		}
	}
	if !f.watch {
		return nil
	}
	keys, _ := c.In.(*os.File)
	screen, _ := c.Unbuffered.(*os.File)
	if !watch.Possible(keys, screen) {
		return terminal.Usagef("--watch needs a terminal for its input and output; --trace prints the steps, and -o draws them")
	}
	return watch.Play(c.Ctx, keys, screen, tape, title, c.Colourful())
}
