package arena

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/explain"
	"brood/cmd/internal/load"
	"brood/cmd/internal/terminal"
	"brood/engine"
)

func (c commands) explainCommand() terminal.Command {
	var f load.WarriorFlags
	return terminal.Command{
		Name:  "explain",
		Usage: "show which tokens matter, which lines run, and whom it beats",
		Args:  "FILE",
		Description: terminal.Examples("Each token is mutated a few times, and marked by how far the score drops on average.",
			"brood explain sniper", "brood export | brood explain - --db brood.db --json"),
		Flags: slices.Concat(f.OpponentFlags(), []cli.Flag{c.WorkersFlag(1), c.JSONFlag()}, c.load.WarriorFlags(&f, false)),
		Run:   c.load.WithLoader(&f, func(l load.Warriors, args []string) error { return c.explain(l, f, args) }),
	}
}

func (c commands) explain(l load.Warriors, f load.WarriorFlags, args []string) error {
	subject, err := l.Exactly(1, args, "explain needs one warrior: brood explain FILE")
	if err != nil {
		return err
	}
	hill, err := l.Hill(f.HillFlags, "with --hill")
	if err != nil {
		return err
	}
	board, err := c.scoreAll(l, subject, hill, nil)
	if err != nil {
		return err
	}
	score := board.Warriors[0]
	study := explain.Study{Game: l.Game.Game, Genetics: l.Game.Genetics, Pool: engine.NewPool(l.Game.Game, c.Cores()), Opponents: hill.Benchmark().Opponents}
	lines, err := terminal.Showing(c.Console, "Tracing its battles", func(ctx context.Context) ([]explain.Line, error) {
		return study.Trace(ctx, subject[0].Warrior)
	})
	if err != nil {
		return err
	}
	lines, err = terminal.Showing(c.Console, "Mutating each token", func(ctx context.Context) ([]explain.Line, error) {
		return study.Mutate(ctx, subject[0].Warrior, lines)
	})
	if err != nil {
		return err
	}
	if c.JSON {
		return c.PrintJSON(struct {
			WarriorScore
			Lines []explain.Line `json:"lines"`
		}{score, lines})
	}

	terminal.Say(c.Out, "%s scores %s, with size %d.\n\n%s\n", score.Name, terminal.WithMargin(score.Score, score.Margin), score.Size, drawDNA(lines, max(c.TerminalWidth(), 80), c.Colourful()))
	slices.SortStableFunc(score.Opponents, func(a, b opponentScore) int { return (b.Wins - b.Losses) - (a.Wins - a.Losses) })
	rows := []string{"\topponent\tscore\twins\tdraws\tlosses"}
	for _, o := range score.Opponents {
		verdict := "level with"
		if o.Wins > o.Losses {
			verdict = "beats"
		} else if o.Wins < o.Losses {
			verdict = "loses to"
		}
		rows = append(rows, verdict+"\t"+scoreRow(o.Result, 0))
	}
	return c.PrintTable(rows)
}

// A heat is how tokens whose mutation costs at least drop are shown.
type heat struct {
	drop        float64
	mark, style string
}

var heats = []heat{{40, "#", "1;97;41"}, {10, "=", "1;33"}, {1, "-", "36"}, {-300, ".", "2"}}

// drawDNA shows each line's share of the steps and its tokens, coloured or marked underneath.
func drawDNA(lines []explain.Line, width int, colour bool) string {
	const margin = "         "
	paint := func(h heat, text string) string {
		if colour {
			return "\x1b[" + h.style + "m" + text + "\x1b[0m"
		}
		return text
	}
	rows := []string{"steps    line"}
	for _, line := range lines {
		row, marks, from := fmt.Sprintf("%5.1f%%   ", 100*line.Share), margin, 0
		if len(line.Tokens) == 0 { // It is not code.
			row = margin
		} else if !line.Runs {
			row = "not seen "
		}
		flush := func() {
			if rows = append(rows, row); !colour {
				rows = append(rows, strings.TrimRight(marks, " "))
			}
			row, marks = margin, margin
		}
		for _, t := range line.Tokens {
			gap := line.Source[from : t.Column-1]
			if row, marks = row+gap, marks+strings.Repeat(" ", len(gap)); len(marks)+len(t.Text) > width-8 {
				flush()
			}
			h := heats[slices.IndexFunc(heats, func(h heat) bool { return t.Drop >= h.drop })]
			row, marks, from = row+paint(h, t.Text), marks+strings.Repeat(h.mark, len(t.Text)), t.Column-1+len(t.Text)
		}
		row += line.Source[from:]
		flush()
	}
	legend := "\nMutating a token costs:"
	for i, h := range heats {
		label := fmt.Sprintf("%g or more", h.drop)
		if i == len(heats)-1 {
			label = "less"
		}
		if !colour {
			label = h.mark + " " + label
		}
		legend += "  " + paint(h, label)
	}
	return strings.Join(append(rows, legend), "\n")
}
