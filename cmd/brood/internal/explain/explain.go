// Package explain finds out how a warrior works, in any game: which of its lines
// run, and how much each token matters.
package explain

import (
	"context"
	"slices"
	"strings"

	"brood/engine"
	"brood/mutate"
)

// A Study examines warriors against a set of opponents.
type Study struct {
	Game      engine.Game
	Genetics  mutate.Genetics
	Pool      *engine.Pool
	Opponents []engine.Warrior
}

// A Line is one line of a warrior's normal spelling.
type Line struct {
	Source string `json:"source"`
	// Runs is set if the warrior ran the line in a traced battle, and Share is the
	// line's part of its steps there.
	Runs   bool    `json:"runs"`
	Share  float64 `json:"share"`
	Tokens []Token `json:"tokens"`
}

// A Token is a part of a line, and the mean drop in score when it is mutated.
type Token struct {
	Text   string  `json:"text"`
	Column int     `json:"column"`
	Drop   float64 `json:"drop"`
}

// Lines examines w.
func (s Study) Lines(ctx context.Context, w engine.Warrior) ([]Line, error) {
	text, tokens := w.String(), s.Genetics.Tokens(w)
	lines, err := s.trace(ctx, w)
	if err != nil {
		return nil, err
	}
	all := []engine.Warrior{w}
	for _, t := range tokens {
		all = append(all, t.Mutants...)
	}
	tallies, err := s.Pool.Matches(ctx, all, s.Opponents)
	if err != nil {
		return nil, err
	}
	score, tallies := engine.Sum(tallies[0]...).Score(), tallies[1:]
	for _, t := range tokens {
		token := Token{Text: text[t.Start:t.End], Column: t.Start - strings.LastIndexByte(text[:t.Start], '\n')}
		if n := len(t.Mutants); n > 0 {
			token.Drop, tallies = score-engine.Sum(slices.Concat(tallies[:n]...)...).Score(), tallies[n:]
		}
		line := &lines[strings.Count(text[:t.Start], "\n")]
		line.Tokens = append(line.Tokens, token)
	}
	return lines, nil
}

// traced is the most battles that are traced against each opponent.
const traced = 26

// trace counts the steps on each of w's lines.
func (s Study) trace(ctx context.Context, w engine.Warrior) ([]Line, error) {
	sources, starts := strings.Split(w.String(), "\n"), s.Game.Starts()
	counts := make([][]int, len(s.Opponents))
	err := s.Pool.Each(ctx, len(s.Opponents), func(_ engine.Machine, o int) {
		counts[o] = make([]int, len(sources))
		for battle := range (engine.Sample{First: o * traced, Count: min(traced, 2*len(starts))}).Battles(2 * len(starts)) {
			seat, start := battle/len(starts), starts[battle%len(starts)]
			players := [2]engine.Warrior{w, s.Opponents[o]}
			// The game gave the start, so it cannot be refused.
			_, _ = s.Game.Battle(players[seat], players[1-seat], start, func(step engine.Step) {
				if step.Player != seat+1 || step.Death != "" {
					return
				}
				// A line may have moved, or have had its fields changed where it is.
				line := step.Address - seat*start
				if line < 0 || line >= len(sources) || strings.Fields(sources[line])[0] != strings.Fields(step.Line)[0] {
					line = slices.Index(sources, step.Line)
				}
				if line >= 0 {
					counts[o][line]++
				}
			})
		}
	})
	if err != nil {
		return nil, err
	}
	lines, total := make([]Line, len(sources)), 0
	for _, byLine := range counts {
		for i, n := range byLine {
			lines[i].Share, total = lines[i].Share+float64(n), total+n
		}
	}
	for i := range lines {
		lines[i] = Line{Source: sources[i], Runs: lines[i].Share > 0, Share: lines[i].Share / float64(max(total, 1))}
	}
	return lines, nil
}
