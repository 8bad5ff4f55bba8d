package arena

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/explain"
	"brood/cmd/internal/load"
	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
	"brood/engine"
	"brood/mutate/parts"
	"brood/seeds/catalog"
)

type explainFlags struct {
	load.WarriorFlags
	exhaustive bool
}

func (c commands) explainCommand() terminal.Command {
	var f explainFlags
	return terminal.Command{
		Name:  "explain",
		Usage: "show how a warrior wins and loses, and which lines matter",
		Args:  "FILE",
		Description: terminal.Examples("It follows some battles step by step, to tell which lines kill, what the warrior dies of, and how long that takes. "+
			"Each token is mutated a few times, and marked by how far the score drops, if a few seconds can tell that.",
			"brood explain sniper", "brood export | brood explain - --db brood.db --json"),
		Flags: slices.Concat([]cli.Flag{terminal.SwitchFlag(&f.exhaustive, "exhaustive", "have every mutant play whole matches, which may take minutes")},
			f.OpponentFlags(), []cli.Flag{c.WorkersFlag(1), c.JSONFlag()}, c.load.WarriorFlags(&f.WarriorFlags, false)),
		Run: c.load.WithLoader(&f.WarriorFlags, func(l load.Warriors, args []string) error { return c.explain(l, f, args) }),
	}
}

// An explanation's Parts say what each does that the warrior's file names.
type explanation struct {
	WarriorScore
	explain.Trace
	Parts []string `json:"parts"`
	// Exhaustive is set if the tokens' drops are of whole matches.
	Exhaustive bool `json:"exhaustive"`
}

func (c commands) explain(l load.Warriors, f explainFlags, args []string) error {
	subject, err := l.Exactly(1, args, "explain needs one warrior: brood explain FILE")
	if err != nil {
		return err
	}
	hill, err := l.Hill(f.HillFlags, "with --hill")
	if err != nil {
		return err
	}
	board, err := c.scoreAll(l, []load.Reading{{Path: args[0], Entrant: subject[0]}}, hill, f.placements(l.Game, len(hill.Opponents)))
	if err != nil {
		return err
	}
	e, w := explanation{WarriorScore: board.Warriors[0], Parts: describeParts(l, f, subject[0])}, subject[0].Warrior
	study := explain.Study{Game: l.Game.Game, Genetics: l.Game.Genetics, Pool: engine.NewPool(l.Game.Game, c.Cores()),
		Opponents: hill.Benchmark().Opponents, Groups: hill.Benchmark().Groups}
	e.Trace, err = terminal.Showing(c.Console, "Tracing its battles", func(ctx context.Context) (explain.Trace, error) { return study.Trace(ctx, w) })
	if err == nil {
		e.Locate(l.Game.Game, subject[0].Text)
	}
	mutates := true
	if !f.exhaustive {
		study, mutates = study.Affordable(w)
	}
	if e.Exhaustive = study.Battles == 0; err == nil && mutates {
		e.Lines, err = terminal.Showing(c.Console, "Mutating each token", func(ctx context.Context) ([]explain.Line, error) { return study.Mutate(ctx, w, e.Lines) })
	}
	if err != nil {
		return err
	} else if c.JSON {
		return c.PrintJSON(e)
	}
	return c.printExplanation(e, l.Game.Game, w)
}

// placements are the game's own, unless those would take more than a few seconds.
func (f explainFlags) placements(g *catalog.Game, opponents int) engine.Placements {
	const steps, fewest = 800_000_000, 4
	starts := max(steps/max(g.Genetics.Terrain().Steps, 1)/(2*opponents), fewest)
	if f.exhaustive || starts >= len(g.Starts()) {
		return engine.Placements{}
	}
	return engine.Placements{Use: engine.Anything, Starts: starts}
}

// describeParts knows the game's, and those of the run that --db names.
func describeParts(l load.Warriors, f explainFlags, e engine.Entrant) []string {
	abouts, grammar := []string{}, parts.Of(l.Game.Genetics)
	if f.DB != "" {
		_ = l.ReadRun(f.DB, func(r report.Run) error { grammar = cmp.Or(r.Grammar(), grammar); return nil }) // It has just been read.
	}
	for _, name := range parts.InNotes(e.Notes) {
		if about := grammar.About(name); !slices.Contains(abouts, about) {
			abouts = append(abouts, about)
		}
	}
	return abouts
}

func (c commands) printExplanation(e explanation, game engine.Game, w engine.Warrior) error {
	terminal.Say(c.Out, "%s scores %s, with size %d.\n", e.Name, terminal.WithMargin(e.Score, e.Margin), e.Size)
	for _, about := range e.Parts {
		terminal.Say(c.Out, "%s", terminal.Wrapped(terminal.Printable(about), terminal.LayoutWidth, "    "))
	}
	if len(e.Parts) > 0 {
		terminal.Say(c.Out, "")
	}
	battle, err := game.Load(game.Starts()[0], w, w)
	if err != nil {
		return err
	}
	terminal.Say(c.Out, "%s", drawDNA(e.Lines, battle.Board().Seats[0].Length, max(c.TerminalWidth(), 80), c.Colourful()))
	if e.Lines[0].Tokens == nil {
		terminal.Say(c.Out, "\n--exhaustive also marks each token by what mutating it costs.")
	} else if !e.Exhaustive {
		terminal.Say(c.Out, "That is from a few battles, which show only large costs; --exhaustive plays all.")
	}
	terminal.Say(c.Out, "")
	return errors.Join(c.PrintTable(causeRows(e.Trace)), c.PrintTable(fateRows(e.Trace)), c.PrintTable(verdictRows(e.Opponents)))
}

// causeRows list the commonest ends of its wins, and those of its losses.
func causeRows(t explain.Trace) (rows []string) {
	const most, codeWidth = 5, 36
	all := t.Fates[0]
	list := func(heading string, causes []explain.Cause, battles int, where string) {
		if battles == 0 {
			return
		}
		rows = append(rows, heading)
		for _, c := range causes[:min(len(causes), most)] {
			row := fmt.Sprintf("%5d%%  %s", (200*c.Battles+battles)/(2*battles), c.Words)
			if c.Line > 0 {
				row += fmt.Sprintf("%s line %d (%s)", where, t.Lines[c.Line-1].Number, report.OneLine(t.Lines[c.Line-1].Written, codeWidth))
			}
			if 2*c.Stunned > c.Battles {
				row += ", mostly after a stun"
			}
			rows = append(rows, row)
		}
		rows = append(rows, "")
	}
	list(fmt.Sprintf("In %s it killed by:", terminal.Counted(all.Wins, "traced win")), all.Kills, all.Wins, " from")
	list(fmt.Sprintf("In %s it died of:", terminal.Counted(all.Losses, "traced loss")), all.Deaths, all.Losses, ", most often on")
	return rows
}

// fateRows have one for all opponents, and one for each group.
func fateRows(t explain.Trace) []string {
	rows := []string{fmt.Sprintf("traced\twins\tmedian %ss\tmost by\tdraws\tlosses\tmedian %[1]ss\tmost of", t.Unit)}
	for _, f := range t.Fates {
		won, lost := "-\t-", "-\t-"
		if f.Wins > 0 && f.Kills[0].Line > 0 {
			won = fmt.Sprintf("%s\tline %d", terminal.Commas(f.WinRounds), t.Lines[f.Kills[0].Line-1].Number)
		} else if f.Wins > 0 {
			won = terminal.Commas(f.WinRounds) + "\titself"
		}
		if f.Losses > 0 {
			lost = terminal.Commas(f.LossRounds) + "\t" + f.Deaths[0].Words
		}
		rows = append(rows, fmt.Sprintf("%s\t%d\t%s\t%d\t%d\t%s", terminal.Printable(cmp.Or(f.Group, "all")), f.Wins, won, f.Draws, f.Losses, lost))
	}
	return append(rows, "")
}

// verdictRows have one for each opponent, from the one that it beats most.
func verdictRows(opponents []opponentScore) []string {
	slices.SortStableFunc(opponents, func(a, b opponentScore) int { return (b.Wins - b.Losses) - (a.Wins - a.Losses) })
	rows := []string{"\topponent\tscore\twins\tdraws\tlosses"}
	for _, o := range opponents {
		verdict := "level with"
		if o.Wins > o.Losses {
			verdict = "beats"
		} else if o.Wins < o.Losses {
			verdict = "loses to"
		}
		rows = append(rows, verdict+"\t"+scoreRow(o.Result, 0))
	}
	return rows
}
