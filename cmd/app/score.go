package app

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/measure"
	"brood/cmd/internal/report"
	"brood/engine"
)

type scoreFlags struct {
	warriorFlags
	format string
	seed   *uint64
}

func (c *console) scoreFlags(f *scoreFlags) []cli.Flag {
	return slices.Concat([]cli.Flag{seedFlag(&f.seed, "`N` draw other placements than the usual ones", noDefault), c.workersFlag(1)},
		c.formatFlags(&f.format, "text", "csv", "json"), c.warriorFlags(&f.warriorFlags, false))
}

func (c *console) scoreCommand() command {
	var f scoreFlags
	return command{
		name:  "score",
		usage: "score warriors against a hill",
		args:  "PATH...",
		description: examples("A score is 3 points a win and 1 a draw, per 100 battles. Where a match plays only some of the "+
			"placements, it comes with its 95% interval. One warrior is shown opponent by opponent.",
			"brood score champion.vna", "brood score mine/ --hill rivals/ --json"),
		flags: append(f.opponentFlags(), c.scoreFlags(&f)...),
		run:   c.withLoader(&f.warriorFlags, func(l loader, args []string) error { return l.score(f, args) }),
	}
}

func (l loader) score(f scoreFlags, args []string) error {
	if len(args) == 0 {
		return usagef("score needs a warrior, or a folder of them")
	}
	warriors, err := l.entrants(args)
	hill, hillErr := l.hill(f.hillFlags, "with --hill")
	if err := errors.Join(err, hillErr); err != nil {
		return err
	}
	board, err := l.scoreAll(warriors, hill, f.seed)
	if err != nil {
		return err
	}
	return l.printScores(board, f.format)
}

type scoreboard struct {
	Warriors []warriorScore `json:"warriors"`
	Battles  int            `json:"battles"`
	Seconds  float64        `json:"seconds"`
}

type warriorScore struct {
	report.Result
	Margin    float64             `json:"margin"`
	Size      int                 `json:"size"`
	Groups    []report.GroupScore `json:"groups"`
	Opponents []opponentScore     `json:"opponents"`
}

type opponentScore struct {
	report.Result
	Group  string  `json:"group"`
	Path   string  `json:"path"`
	Weight float64 `json:"weight"`
}

// scoreAll plays the game's own matches, or with a seed, others as long.
func (l loader) scoreAll(warriors []engine.Entrant, h hill, seed *uint64) (scoreboard, error) {
	began, benchmark := time.Now(), h.benchmark()
	if seed != nil {
		benchmark.Placements = engine.Placements{Use: engine.Anything, Starts: len(l.game.Starts()), Seed: *seed}
	}
	results, err := showing(l.console, "Scoring", func(ctx context.Context) ([]measure.Result, error) {
		return measure.Play(ctx, l.game.Game, l.cores(), benchmark, engine.Warriors(warriors))
	})
	board := scoreboard{Seconds: time.Since(began).Seconds()}
	for i, result := range results {
		all := result.Score("")
		w := warriorScore{Result: report.Result{Name: warriors[i].Name, Score: all.Value, Tally: engine.Sum(result.Tallies...)},
			Margin: all.Margin, Size: warriors[i].Warrior.Size(), Groups: report.GroupScores(result, benchmark)}
		for o, tally := range result.Tallies {
			opponent := h.opponents[o]
			w.Opponents = append(w.Opponents, opponentScore{report.Named(opponent.Name, tally), opponent.Group, opponent.path, benchmark.Weights[o]})
		}
		board.Warriors, board.Battles = append(board.Warriors, w), board.Battles+w.Battles()
	}
	return board, err
}

func scoreRow(s report.Result, margin float64) string {
	return fmt.Sprintf("%s\t%s\t%d\t%d\t%d", printable(s.Name), withMargin(s.Score, margin), s.Wins, s.Draws, s.Losses)
}

func (c *console) printScores(b scoreboard, format string) error {
	switch {
	case format == "json":
		return c.printJSON(b)
	case format == "csv":
		c.printScoresAsCSV(b)
		return nil
	case len(b.Warriors) == 1:
		return c.printTable(rowsOfOne(b.Warriors[0]))
	}
	return c.printTable(rowsOfMany(b.Warriors))
}

const scoreHeading = "warrior\tscore\twins\tdraws\tlosses"

// subtotals are worth showing unless one group is the whole hill.
func (w warriorScore) subtotals() []report.GroupScore {
	if len(w.Groups) == 1 && w.Groups[0].Tally == w.Tally {
		return nil
	}
	return w.Groups
}

// rowsOfOne has the total, the groups, and then each opponent.
func rowsOfOne(w warriorScore) []string {
	rows := []string{scoreHeading, scoreRow(w.Result, w.Margin)}
	for _, group := range w.subtotals() {
		rows = append(rows, "  group "+scoreRow(group.Result, group.Margin))
	}
	for _, o := range w.Opponents {
		row := "  against " + scoreRow(o.Result, 0)
		if w.subtotals() != nil {
			row += "\t" + o.Group
		}
		if o.Weight != 1 {
			row += fmt.Sprintf("\tcounts %g times", o.Weight)
		}
		rows = append(rows, row)
	}
	return rows
}

// rowsOfMany has a column for each group.
func rowsOfMany(warriors []warriorScore) []string {
	rows := []string{scoreHeading}
	for _, group := range warriors[0].subtotals() {
		rows[0] += "\t" + group.Name
	}
	all := report.Result{Name: "(all)"}
	for _, w := range warriors {
		row := scoreRow(w.Result, w.Margin)
		for _, group := range w.subtotals() {
			row += fmt.Sprintf("\t%.1f", group.Score)
		}
		rows = append(rows, row)
		all.Tally, all.Score = engine.Sum(all.Tally, w.Tally), all.Score+w.Score/float64(len(warriors))
	}
	return append(rows, scoreRow(all, 0))
}

// printScoresAsCSV has a row for each warrior in all, against each group, and against each opponent.
func (c *console) printScoresAsCSV(b scoreboard) {
	c.printCSV("warrior", "group", "opponent", "score", "margin", "wins", "draws", "losses")
	for _, w := range b.Warriors {
		c.printCSV(w.Name, "", "", w.Score, w.Margin, w.Wins, w.Draws, w.Losses)
		for _, g := range w.subtotals() {
			c.printCSV(w.Name, g.Name, "", g.Score, g.Margin, g.Wins, g.Draws, g.Losses)
		}
		for _, o := range w.Opponents {
			c.printCSV(w.Name, o.Group, o.Name, o.Score, "", o.Wins, o.Draws, o.Losses)
		}
	}
}
