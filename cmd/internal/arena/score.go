package arena

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/load"
	"brood/cmd/internal/measure"
	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
	"brood/engine"
)

type scoreFlags struct {
	load.WarriorFlags
	format string
	seed   *uint64
}

func (c commands) scoreFlags(f *scoreFlags) []cli.Flag {
	return slices.Concat([]cli.Flag{terminal.SeedFlag(&f.seed, "`N` draw other placements than the usual ones", terminal.NoDefault), c.WorkersFlag(1)},
		c.FormatFlags(&f.format, "text", "csv", "json"), c.load.WarriorFlags(&f.WarriorFlags, false))
}

func (c commands) scoreCommand() terminal.Command {
	var f scoreFlags
	return terminal.Command{
		Name:  "score",
		Usage: "score warriors against a hill",
		Args:  "PATH...",
		Description: terminal.Examples("A score is 3 points a win and 1 a draw, per 100 battles. Where a match plays only some of the "+
			"placements, it comes with its 95% interval. One warrior is shown opponent by opponent.",
			"brood score champion.vna", "brood score mine/ --hill rivals/ --json"),
		Flags: append(f.OpponentFlags(), c.scoreFlags(&f)...),
		Run:   c.load.WithLoader(&f.WarriorFlags, func(l load.Warriors, args []string) error { return c.score(l, f, args) }),
	}
}

func (c commands) score(l load.Warriors, f scoreFlags, args []string) error {
	if len(args) == 0 {
		return terminal.Usagef("score needs a warrior, or a folder of them")
	}
	warriors, err := l.Readings(args)
	hill, hillErr := l.Hill(f.HillFlags, "with --hill")
	if err := errors.Join(err, hillErr); err != nil {
		return err
	}
	board, err := c.scoreAll(l, warriors, hill, f.placements(l.Game))
	if err != nil {
		return err
	}
	return c.printScores(board, f.format)
}

type Scoreboard struct {
	Warriors []WarriorScore `json:"warriors"`
	Battles  int            `json:"battles"`
	Seconds  float64        `json:"seconds"`
}

type WarriorScore struct {
	report.Result
	Path      string              `json:"path"`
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

// placements are the game's own, or with a seed, as many others.
func (f scoreFlags) placements(game engine.Game) engine.Placements {
	if f.seed == nil {
		return engine.Placements{}
	}
	return engine.Placements{Use: engine.Anything, Starts: len(game.Starts()), Seed: *f.seed}
}

func (c commands) scoreAll(l load.Warriors, warriors []load.Reading, h load.Hill, at engine.Placements) (Scoreboard, error) {
	began, benchmark := time.Now(), h.Benchmark()
	benchmark.Placements = at
	results, err := terminal.Showing(c.Console, "Scoring", func(ctx context.Context) ([]measure.Result, error) {
		return measure.Play(ctx, l.Game.Game, c.Cores(), benchmark, engine.Warriors(load.EntrantsOf(warriors)))
	})
	board := Scoreboard{Seconds: time.Since(began).Seconds()}
	for i, result := range results {
		all := result.Score("")
		w := WarriorScore{Result: report.Result{Name: warriors[i].Name, Score: all.Value, Tally: engine.Sum(result.Tallies...)},
			Path: warriors[i].Path, Margin: all.Margin, Size: warriors[i].Warrior.Size(), Groups: report.GroupScores(result, benchmark)}
		for o, tally := range result.Tallies {
			opponent := h.Opponents[o]
			w.Opponents = append(w.Opponents, opponentScore{report.Named(opponent.Name, tally), opponent.Group, opponent.Path, benchmark.Weights[o]})
		}
		board.Warriors, board.Battles = append(board.Warriors, w), board.Battles+w.Battles()
	}
	return board, err
}

func scoreRow(s report.Result, margin float64) string {
	return fmt.Sprintf("%s\t%s\t%d\t%d\t%d", terminal.Printable(s.Name), terminal.WithMargin(s.Score, margin), s.Wins, s.Draws, s.Losses)
}

func (c commands) printScores(b Scoreboard, format string) error {
	switch {
	case format == "json":
		return c.PrintJSON(b)
	case format == "csv":
		c.printScoresAsCSV(b.toldApart())
		return nil
	case len(b.Warriors) == 1:
		return c.PrintTable(rowsOfOne(b.toldApart().Warriors[0]))
	}
	return c.PrintTable(rowsOfMany(b.toldApart().Warriors))
}

// toldApart adds its path to each name that several warriors have, or several opponents.
func (b Scoreboard) toldApart() Scoreboard {
	addPaths(b.Warriors, func(w *WarriorScore) (*string, string) { return &w.Name, w.Path })
	for _, w := range b.Warriors {
		addPaths(w.Opponents, func(o *opponentScore) (*string, string) { return &o.Name, o.Path })
	}
	return b
}

func addPaths[T any](rows []T, fields func(*T) (name *string, path string)) {
	uses := map[string]int{}
	for i := range rows {
		name, _ := fields(&rows[i])
		uses[*name]++
	}
	for i := range rows {
		if name, path := fields(&rows[i]); uses[*name] > 1 {
			*name += " (" + path + ")"
		}
	}
}

const scoreHeading = "warrior\tscore\twins\tdraws\tlosses"

// subtotals are worth showing unless one group is the whole hill.
func (w WarriorScore) subtotals() []report.GroupScore {
	if len(w.Groups) == 1 && w.Groups[0].Tally == w.Tally {
		return nil
	}
	return w.Groups
}

// rowsOfOne has the total, the groups, and then each opponent.
func rowsOfOne(w WarriorScore) []string {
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
func rowsOfMany(warriors []WarriorScore) []string {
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
func (c commands) printScoresAsCSV(b Scoreboard) {
	c.PrintCSV("warrior", "group", "opponent", "score", "margin", "wins", "draws", "losses")
	for _, w := range b.Warriors {
		c.PrintCSV(w.Name, "", "", w.Score, w.Margin, w.Wins, w.Draws, w.Losses)
		for _, g := range w.subtotals() {
			c.PrintCSV(w.Name, g.Name, "", g.Score, g.Margin, g.Wins, g.Draws, g.Losses)
		}
		for _, o := range w.Opponents {
			c.PrintCSV(w.Name, o.Group, o.Name, o.Score, "", o.Wins, o.Draws, o.Losses)
		}
	}
}
