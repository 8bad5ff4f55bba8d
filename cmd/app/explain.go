package app

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/explain"
	"brood/engine"
)

func (c *console) explainCommand() command {
	var f warriorFlags
	return command{
		name:  "explain",
		usage: "show which tokens matter, which lines run, and whom it beats",
		args:  "FILE",
		description: examples("Each token is mutated a few times, and marked by how far the score drops on average.",
			"brood explain sniper", "brood export | brood explain - --db brood.db --json"),
		flags: slices.Concat(f.opponentFlags(), []cli.Flag{c.workersFlag(1), c.jsonFlag()}, c.warriorFlags(&f, false)),
		run:   c.withLoader(&f, func(l loader, args []string) error { return l.explain(f, args) }),
	}
}

func (l loader) explain(f warriorFlags, args []string) error {
	subject, err := l.exactly(1, args, "explain needs one warrior: brood explain FILE")
	if err != nil {
		return err
	}
	hill, err := l.hill(f.hillFlags, "with --hill")
	if err != nil {
		return err
	}
	board, err := l.scoreAll(subject, hill, nil)
	if err != nil {
		return err
	}
	score := board.Warriors[0]
	study := explain.Study{Game: l.game.Game, Genetics: l.game.Genetics, Pool: engine.NewPool(l.game.Game, l.cores()), Opponents: hill.benchmark().Opponents}
	lines, err := showing(l.console, "Tracing its battles", func(ctx context.Context) ([]explain.Line, error) {
		return study.Trace(ctx, subject[0].Warrior)
	})
	if err != nil {
		return err
	}
	lines, err = showing(l.console, "Mutating each token", func(ctx context.Context) ([]explain.Line, error) {
		return study.Mutate(ctx, subject[0].Warrior, lines)
	})
	if err != nil {
		return err
	}
	if l.json {
		return l.printJSON(struct {
			warriorScore
			Lines []explain.Line `json:"lines"`
		}{score, lines})
	}

	say(l.out, "%s scores %s, with size %d.\n\n%s\n", score.Name, withMargin(score.Score, score.Margin), score.Size, drawDNA(lines, max(l.terminalWidth(), 80), l.colourful()))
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
	return l.printTable(rows)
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
