package explain

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"brood/engine"
	"brood/engine/source"
)

// A Trace is what some battles show, when they are followed step by step.
type Trace struct {
	Lines []Line `json:"lines"`
	// Traced is the number of battles against each opponent, and Unit the game's word for a round of one.
	Traced int    `json:"traced"`
	Unit   string `json:"unit"`
	// Fates has that against all opponents, and then that against each group.
	Fates []Fate `json:"fates"`
}

const (
	// mostTraced is the battles against each opponent, and mostSteps about the steps of all, which take a few seconds.
	mostTraced, mostSteps = 26, 5_000_000
	// drawnSteps is how far a draw is followed, since nobody dies in it.
	drawnSteps = 4000
)

// Trace follows one battle against each opponent, and then more as long as that is quick.
func (s Study) Trace(ctx context.Context, w engine.Warrior) (t Trace, err error) {
	starts, report := s.Game.Starts(), engine.Progress(ctx)
	most := min(mostTraced, cmp.Or(s.Battles, 2*len(starts)))
	var all []story
	for steps := 0; t.Traced < most && steps+steps/max(t.Traced, 1) <= mostSteps; t.Traced++ {
		stories := make([]story, len(s.Opponents))
		err := s.Pool.Each(engine.WithProgress(ctx, nil), len(stories), func(m engine.Machine, o int) {
			stories[o] = s.follow(ctx, m, w, o, engine.Sample{First: o*mostTraced + t.Traced, Count: 1, Short: true})
		})
		if err != nil {
			return t, err
		}
		for _, story := range stories {
			steps += story.steps
		}
		all = append(all, stories...)
		report(max(steps, mostSteps*t.Traced/most), mostSteps)
	}
	t.Lines, t.Unit = linesOf(w, all), all[0].unit
	t.Fates = []Fate{fateOf("", all)}
	groups := slices.Compact(slices.Sorted(slices.Values(s.Groups)))
	for i := 0; i < len(groups) && len(groups) > 1; i++ {
		within := slices.DeleteFunc(slices.Clone(all), func(b story) bool { return s.Groups[b.opponent] != groups[i] })
		t.Fates = append(t.Fates, fateOf(cmp.Or(groups[i], "others"), within))
	}
	return t, nil
}

// A story is what came of one battle.
type story struct {
	opponent int
	engine.Tally
	// steps stands for the work of following it.
	steps, rounds int
	unit          string
	// runs counts the warrior's steps on each of its lines.
	runs []int
	// end is the loser's.
	end ending
}

func (s Study) follow(ctx context.Context, m engine.Machine, w engine.Warrior, opponent int, sample engine.Sample) story {
	b := story{opponent: opponent, Tally: m.Match(w, s.Opponents[opponent], sample), runs: make([]int, strings.Count(w.String(), "\n")+1)}
	starts := s.Game.Starts()
	number := slices.Collect(sample.Battles(2 * len(starts)))[0]
	seat, players := number/len(starts), [2]engine.Warrior{w, s.Opponents[opponent]}
	battle, _ := s.Game.Load(starts[number%len(starts)], players[seat], players[1-seat]) // The game gave the start.
	board := battle.Board()
	origins, harm := newOrigins(board, seat), newHarm(board)
	outcome := battle.Play(func(step engine.Step) bool {
		runs := step.Player == seat+1 && step.Death == "" && (step.Trip == nil || !step.Trip.Arrives)
		if runs && origins.lines[step.Address] != foreign {
			b.runs[origins.lines[step.Address]]++
		}
		harm.follow(step, origins)
		origins.follow(step)
		b.steps++
		return ctx.Err() == nil && (b.Draws == 0 || b.steps < drawnSteps)
	})
	b.steps, b.rounds, b.unit = b.steps+len(board.Cells), outcome.Round, board.Unit
	if b.Wins > 0 {
		b.end = harm.endings[1-seat]
	} else {
		b.end = harm.endings[seat]
	}
	return b
}

// linesOf gives each line its share of the steps.
func linesOf(w engine.Warrior, stories []story) []Line {
	sources := strings.Split(w.String(), "\n")
	runs, total := make([]int, len(sources)), 0
	for _, b := range stories {
		for line, n := range b.runs {
			runs[line], total = runs[line]+n, total+n
		}
	}
	lines := make([]Line, len(sources))
	for i := range lines {
		lines[i] = Line{Source: sources[i], Written: sources[i], Number: i + 1, Runs: runs[i] > 0, Share: float64(runs[i]) / float64(max(total, 1))}
	}
	return lines
}

// Locate gives the lines their numbers and words in the warrior's file.
func (t Trace) Locate(game engine.Game, text string) {
	labeller, ok := game.(engine.Labeller)
	if !ok {
		return
	}
	file := strings.Split(source.Plain([]byte(text)), "\n")
	for i, number := range labeller.LinesOf(text) {
		code, _, _ := strings.Cut(file[number-1], ";")
		t.Lines[i].Number, t.Lines[i].Written = number, strings.Join(strings.Fields(code), " ")
	}
}
