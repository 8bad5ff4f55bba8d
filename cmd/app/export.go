package app

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/measure"
	"brood/cmd/internal/progress"
	"brood/cmd/internal/safefile"
	"brood/engine"
	"brood/evolve"
	"brood/mutate"
)

// layoutWidth is the same on every terminal, so that a file does not depend on where it was made.
const layoutWidth = 80

type exportFlags struct {
	db                string
	output            *string
	member            memberFlags
	top               *int
	bare, raw, marked bool
	layout            bool
	name, author      string
}

func (c *console) exportCommand() command {
	var f exportFlags
	return command{
		name:  "export",
		usage: "print the champion, or save it",
		description: examples("It is minimised first: a step is kept only if no opponent's tally gets worse. Its comments give its score, seed and generation, and whom it descends from. "+
			"Of a tuning it is your own file, with the values put in.",
			"brood export -o champion.vna", "brood export --bare", "brood export --top 10 -o best/"),
		flags: slices.Concat([]cli.Flag{dbFlag(&f.db), outputFlag(&f.output, "`PATH` write to a file, which it replaces, or with --top a folder")},
			f.member.flags(), []cli.Flag{
				optionalCountFlag(&f.top, "top", 1, "write `N` strong and different warriors into a folder that --hill reads"),
				switchFlag(&f.bare, "bare", "leave out the comments and the last newline, as the 2009 page needs"),
				switchFlag(&f.layout, "layout", "spread long lines over several, which the 2009 page cannot read"),
				switchFlag(&f.raw, "raw", "do not minimise it, or score it on other placements"), c.workersFlag(1),
				switchFlag(&f.marked, "template", "of a tuning, keep the markers, with the values as their starts"),
				textFlag(&f.name, "name", "`NAME` what to call the warrior"),
				textFlag(&f.author, "author", "`NAME` who bred it"),
			}),
		run: c.withRun(&f.db, func(r run) error { return exporter{c, f, r}.export() }),
	}
}

// An exporter turns members of a run into files.
type exporter struct {
	*console
	exportFlags
	run run
}

func (x exporter) export() error {
	if x.layout && x.bare {
		return usagef("--bare is for the 2009 page, which cannot read what --layout writes; leave one of them out")
	}
	if err := x.run.needGame("--raw gives its warriors as they are stored"); err != nil && !x.raw && x.run.Setup.Template == nil {
		return err
	}
	switch tuned := x.run.Setup.Template != nil; {
	case x.marked && !tuned:
		return usagef("--template is for a run that \"brood tune\" made, and %s is not one", x.run.path)
	case x.marked && x.bare:
		return usagef("--template gives your own file back, and --bare only its code; leave one of them out")
	case tuned && !x.bare && (x.name != "" || x.author != "" || x.layout):
		x.note("a tuning gives your own file back, so it keeps its name, author and layout.")
	}
	if x.top != nil {
		return x.exportTop()
	}
	toFile := x.output != nil && *x.output != "-"
	if toFile {
		if err := checkOutput(*x.output); err != nil {
			return err
		}
	}
	m, err := x.run.chosenMember(x.member)
	if err != nil {
		return err
	}
	p, err := x.pick(m)
	if err != nil {
		return err
	}
	file, err := x.file(p)
	switch {
	case err != nil:
		return err
	case toFile:
		return safefile.Write(*x.output, []byte(file))
	case x.bare && x.terminalWidth() > 0:
		file += "\n"
	}
	_, err = x.out.WriteString(file)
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
func (x exporter) pick(m *evolve.Member) (pick, error) {
	r := x.run
	if _, unchanged := r.original(m); unchanged || x.raw || r.Setup.Template != nil {
		return rawPick(m), nil
	}
	opponents := engine.Warriors(r.Setup.Hill)
	for _, member := range r.Latest.Hall {
		opponents = append(opponents, member.Warrior)
	}
	ctx, task := progress.Start(x.ctx, x.err, fmt.Sprintf("Minimising #%d, which --raw skips", m.ID))
	defer task.End()
	smaller, tallies, err := evolve.Minimise(ctx, engine.NewPool(r.game.Game, x.cores()), r.Genetics, mutate.Join(m.Warrior, m.Genome), opponents)
	if err != nil {
		return pick{}, err
	}
	tallies = tallies[:len(r.Setup.Hill)]
	keep := mutate.KeptLines(smaller)
	smaller, _ = mutate.Split(smaller)
	return pick{m, smaller, engine.Sum(tallies...), r.Setup.Benchmark().Score(tallies), true, keep}, nil
}

// file returns a pick's.
func (x exporter) file(p pick) (string, error) {
	r := x.run
	elsewhere, err := x.scoreElsewhere(p)
	if err != nil || x.bare {
		return p.warrior.String(), err // The 2009 page would take a last newline for one more line.
	}
	if r.Setup.Template != nil {
		return r.filled(p.member, x.marked)
	}
	var unseen string
	if x.raw {
		elsewhere = ""
	} else if unseen, err = x.scoreUnseen(r, p.warrior); err != nil {
		return "", err
	}
	e, err := r.entrant(p, unseen, elsewhere)
	if _, unchanged := r.original(p.member); !unchanged {
		e.Name, e.Author = cmp.Or(x.name, e.Name), cmp.Or(x.author, e.Author)
	} else if x.name != "" || x.author != "" {
		x.note("this is %s unchanged, so it keeps its own name and author.", e.Name)
	}
	e.Keep = p.keep
	if typesetter, ok := r.Game.(engine.Typesetter); ok && x.layout {
		return typesetter.LayOut(e, layoutWidth), err
	}
	return r.Game.Format(e), err
}

// filled returns a tuning's file with a member's values, in place of its markers or as their starts.
func (r run) filled(m *evolve.Member, marked bool) (string, error) {
	t, choice, err := r.Template(m)
	if err != nil {
		return "", err
	} else if marked {
		return string(t.Marked(choice)), nil
	}
	return string(t.Fill(choice)), nil
}

// scoreElsewhere words a pick's score in its game's original program, if that differs, and says
// how to breed for that program.
func (x exporter) scoreElsewhere(p pick) (string, error) {
	r := x.run
	if r.game == nil || r.game.Entry.Original.Name == "" {
		return "", nil
	}
	original, options := r.game.Entry.Original, maps.Clone(r.game.Options)
	maps.Copy(options, original.Options)
	if maps.Equal(options, r.game.Options) {
		if !x.bare {
			x.note("%s", original.HowToSend)
		}
		return "", nil
	}
	var scores [2]float64
	for i, options := range []map[string]string{r.game.Options, options} {
		game, err := x.games.Lookup(r.Setup.Game, options)
		if err != nil {
			return "", err
		}
		results, err := showing(x.console, "Scoring it for "+original.Name, func(ctx context.Context) ([]measure.Result, error) {
			return measure.Play(ctx, game, x.cores(), r.Setup.Benchmark(), []engine.Warrior{p.warrior})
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
	x.note("#%d scores %.2f as bred. %s", p.member.ID, scores[0], note)
	say(x.err, "%s\n%s", original.HowToBreed, original.HowToSend)
	return note, nil
}
