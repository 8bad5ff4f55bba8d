// Package entry turns a member of a run into a file: minimised, scored, and with credit to its founders.
package entry

import (
	"cmp"
	"context"
	"fmt"
	"maps"

	"brood/cmd/internal/measure"
	"brood/cmd/internal/progress"
	"brood/cmd/internal/report"
	"brood/cmd/internal/safefile"
	"brood/cmd/internal/terminal"
	"brood/engine"
	"brood/evolve"
	"brood/mutate"
	"brood/mutate/minimise"
	"brood/seeds/catalog"
)

// Options say how a member is written. The zero value gives it minimised, with its comments.
type Options struct {
	// Bare leaves out the comments, raw skips all battles, and marked keeps a tuning's markers.
	Bare, Raw, Marked bool
	Layout            bool
	Name, Author      string
}

// An Exporter turns members of a run into files.
type Exporter struct {
	*terminal.Console
	Games catalog.Catalog
	Options
	Run report.Run
}

// Write saves a member's file at output, or prints it if that is nil or "-".
func (x Exporter) Write(m *evolve.Member, output *string) error {
	p, err := x.pick(m)
	if err != nil {
		return err
	}
	file, err := x.file(p)
	switch {
	case err != nil:
		return err
	case output != nil && *output != "-":
		return safefile.Write(*output, []byte(file))
	case x.Bare && x.TerminalWidth() > 0:
		file += "\n"
	}
	_, err = x.Out.WriteString(file)
	return err
}

// A pick is a member, and what is exported of it, with its tally and score.
type pick struct {
	member  *evolve.Member
	warrior engine.Warrior
	tally   engine.Tally
	score   float64
	// fought is set if those are of new matches against the present hill, and not the member's own.
	fought bool
	// keep has the lines of warrior that its founder marked.
	keep []int
}

func rawPick(m *evolve.Member) pick {
	keep := mutate.KeptLines(mutate.Join(m.Warrior, m.Genome))
	return pick{member: m, warrior: m.Warrior, tally: m.Tally, score: m.Score, keep: keep}
}

// pick minimises a member, unless it is to be raw or is somebody's own work.
func (x Exporter) pick(m *evolve.Member) (pick, error) {
	r := x.Run
	if _, unchanged := r.Original(m); unchanged || x.Raw || r.Setup.Template != nil {
		return rawPick(m), nil
	}
	opponents := engine.Warriors(r.Setup.Hill)
	for _, member := range r.Latest.League {
		opponents = append(opponents, member.Warrior)
	}
	ctx, task := progress.Start(x.Ctx, x.Err, fmt.Sprintf("Minimising #%d, which --raw skips", m.ID))
	defer task.End()
	smaller, tallies, err := minimise.Warrior(ctx, engine.NewPool(r.Known.Game, x.Cores()), r.Known.Genetics, mutate.Join(m.Warrior, m.Genome), opponents)
	if err != nil {
		return pick{}, err
	}
	tallies = tallies[:len(r.Setup.Hill)]
	keep := mutate.KeptLines(smaller)
	smaller, _ = mutate.Split(smaller)
	return pick{m, smaller, engine.Sum(tallies...), r.Setup.Benchmark().Score(tallies), true, keep}, nil
}

// file returns a pick's.
func (x Exporter) file(p pick) (string, error) {
	r := x.Run
	elsewhere, err := x.scoreElsewhere(p)
	if err != nil || x.Bare {
		return p.warrior.String(), err // The 2009 page would take a last newline for one more line.
	}
	if r.Setup.Template != nil {
		return r.Filled(p.member, x.Marked)
	}
	var unseen string
	if x.Raw {
		elsewhere = ""
	} else if unseen, err = ScoreUnseen(x.Console, r, p.warrior); err != nil {
		return "", err
	}
	e, err := commented(r, p, unseen, elsewhere)
	if _, unchanged := r.Original(p.member); !unchanged {
		e.Name, e.Author = cmp.Or(x.Name, e.Name), cmp.Or(x.Author, e.Author)
	} else if x.Name != "" || x.Author != "" {
		x.Note("this is %s unchanged, so it keeps its own name and author.", e.Name)
	}
	e.Keep = p.keep
	if typesetter, ok := r.Game.(engine.Typesetter); ok && x.Layout {
		return typesetter.LayOut(e, terminal.LayoutWidth), err
	}
	return r.Game.Format(e), err
}

// scoreElsewhere words a pick's score in its game's original program, if that differs, and says
// how to breed for that program.
func (x Exporter) scoreElsewhere(p pick) (string, error) {
	r := x.Run
	if r.Known == nil || r.Known.Entry.Original.Name == "" {
		return "", nil
	}
	original, options := r.Known.Entry.Original, maps.Clone(r.Known.Options)
	maps.Copy(options, original.Options)
	if maps.Equal(options, r.Known.Options) {
		if !x.Bare {
			x.Note("%s", original.HowToSend)
		}
		return "", nil
	}
	var scores [2]float64
	for i, options := range []map[string]string{r.Known.Options, options} {
		game, err := x.Games.Lookup(r.Setup.Game, options)
		if err != nil {
			return "", err
		}
		results, err := terminal.Showing(x.Console, "Scoring it for "+original.Name, func(ctx context.Context) ([]measure.Result, error) {
			return measure.Play(ctx, game, x.Cores(), r.Setup.Benchmark(), []engine.Warrior{p.warrior})
		})
		if err != nil {
			return "", err
		}
		scores[i] = results[0].Score("").Value
	}
	if scores[0] == scores[1] {
		return "", nil
	}
	note := fmt.Sprintf("Under the rules of %s it scores %.2f.", original.Name, scores[1])
	x.Note("#%d scores %.2f as bred. %s", p.member.ID, scores[0], note)
	terminal.Say(x.Err, "%s\n%s", original.HowToBreed, original.HowToSend)
	return note, nil
}

// ScoreUnseen scores a warrior at starts that the run never met, and words the result. It returns "" for
// a game whose matches play every start.
func ScoreUnseen(c *terminal.Console, r report.Run, w engine.Warrior) (string, error) {
	unseen, ok := measure.Unseen(r.Known.Game, len(r.Setup.Hill))
	if !ok {
		return "", nil
	}
	results, err := terminal.Showing(c, "Scoring it on other placements", func(ctx context.Context) ([]measure.Result, error) {
		return measure.Play(ctx, unseen, c.Cores(), r.Setup.Benchmark(), []engine.Warrior{w})
	})
	if err != nil {
		return "", err
	}
	score := results[0].Score("")
	return fmt.Sprintf("Score %.1f +/- %.1f (95%%) at %d placements that it was not bred on.", score.Value, score.Margin, 2*len(unseen.Starts())), nil
}
