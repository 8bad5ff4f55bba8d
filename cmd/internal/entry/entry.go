// Package entry turns a member of a run into a file: minimised, scored, and with credit to its founders.
package entry

import (
	"fmt"
	"maps"
	"time"

	"brood/cmd/internal/progress"
	"brood/cmd/internal/report"
	"brood/cmd/internal/safefile"
	"brood/cmd/internal/terminal"
	"brood/engine"
	"brood/evolve"
	"brood/mutate"
	"brood/mutate/mark"
	"brood/mutate/minimise"
	"brood/seeds/catalog"
)

// Options say how a member is written. The zero value gives it minimised, as an entry.
type Options struct {
	// Bare leaves out the comments, and Comments keeps them even where the game's own program cannot read them.
	Bare, Comments bool
	// Raw skips all battles, and Marked gives a file to tune.
	Raw, Marked  bool
	Layout       bool
	Name, Author string
	Steering
}

// An Exporter turns members of a run into files.
type Exporter struct {
	*terminal.Console
	Games catalog.Catalog
	Options
	Run report.Run
	// Began, unless it is zero, is a time since which no file that has changed may be replaced.
	Began time.Time
}

// Write saves a member's file at output, or prints it if that is nil or "-". It returns the path that it has written, or "".
func (x Exporter) Write(m *evolve.Member, output *string) (string, error) {
	p, err := x.pick(m)
	if err != nil {
		return "", err
	}
	file, err := x.file(p)
	switch {
	case err != nil:
		return "", err
	case output != nil && *output != "-":
		path := x.sparingEdits(*output, m)
		return path, safefile.Write(path, []byte(file))
	}
	return "", x.PrintFile([]byte(file))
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
	switch {
	case x.Marked && r.Setup.Template != nil:
		return r.Filled(p.member, true)
	case x.Marked:
		return x.template(p)
	}
	elsewhere, err := x.scoreElsewhere(p)
	if err != nil || x.isBare() {
		return p.warrior.String(), err // The 2009 page would take a last newline for one more line.
	} else if r.Setup.Template != nil {
		text, whole, err := x.tuned(p.member)
		if !whole {
			x.Note("so that every hill reads it alike, the entry is laid out afresh, or is without what your file has beside the warrior; --template has all of that.")
		}
		return text, err
	}
	var unseen string
	if x.Raw {
		elsewhere = ""
	} else if unseen, err = ScoreUnseen(x.Console, r, p.warrior, time.Time{}); err != nil {
		return "", err
	}
	e, err := commented(r, p, scoreNotes(r, p, unseen, elsewhere))
	if err != nil {
		return "", err
	}
	return x.written(p, e)
}

// isBare reports whether only the code is wanted. By default it is in a run for a program that can read no more.
func (x Exporter) isBare() bool {
	wantsMore := x.Comments || x.Layout || x.Name != "" || x.Author != ""
	return x.Bare || !wantsMore && isForOriginal(x.Run) && x.Run.Known.Entry.Original.CodeOnly
}

// originalOptions returns a run's options under the rules of its game's original program, or nil if it has none.
func originalOptions(r report.Run) map[string]string {
	if r.Known == nil || r.Known.Entry.Original.Name == "" {
		return nil
	}
	options := maps.Clone(r.Known.Options)
	maps.Copy(options, r.Known.Entry.Original.Options)
	return options
}

// isForOriginal reports whether a run has those rules.
func isForOriginal(r report.Run) bool {
	options := originalOptions(r)
	return options != nil && maps.Equal(options, r.Known.Options)
}

// template returns a pick's source with the markers that brood proposes.
func (x Exporter) template(p pick) (string, error) {
	e, err := commented(x.Run, p, nil)
	if err != nil {
		return "", err
	}
	text, err := x.written(p, e)
	if err != nil {
		return "", err
	}
	marked, _, err := Mark(x.Console, x.Run.Known, engine.Warriors(x.Run.Setup.Hill), []byte(text), nil)
	return string(marked), err
}

// Mark returns a source with the markers that brood proposes, and how many they are.
func Mark(c *terminal.Console, g *catalog.Game, opponents []engine.Warrior, src []byte, except []string) ([]byte, int, error) {
	ctx, task := progress.Start(c.Ctx, c.Err, "Trying which numbers are free")
	defer task.End()
	return mark.Proposer{Game: g.Game, Genetics: g.Genetics, Opponents: opponents, Workers: c.Cores(), Except: except}.Propose(ctx, src)
}
