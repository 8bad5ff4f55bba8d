// Package explain finds out how a warrior works, in any game: which of its lines
// run, and how much each token matters.
package explain

import (
	"cmp"
	"context"
	"math"
	"strings"

	"gonum.org/v1/gonum/stat"

	"brood/engine"
	"brood/mutate"
)

// A Study examines warriors against a set of opponents.
type Study struct {
	Game      engine.Game
	Genetics  mutate.Genetics
	Pool      *engine.Pool
	Opponents []engine.Warrior
	// Battles is the number played of each match, or 0 for all.
	Battles int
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
	// Margin is about half the 95% interval of a drop that is from only some of the battles.
	Margin float64 `json:"margin,omitempty"`
}

// Mutate adds to w's lines their tokens, and what each is worth.
func (s Study) Mutate(ctx context.Context, w engine.Warrior, lines []Line) ([]Line, error) {
	text, tokens := w.String(), s.Genetics.Tokens(w)
	all := []engine.Warrior{w}
	for _, t := range tokens {
		all = append(all, t.Mutants...)
	}
	n := len(s.Opponents)
	tallies := make([]engine.Tally, len(all)*n)
	err := s.Pool.Each(ctx, len(tallies), func(m engine.Machine, i int) {
		tallies[i] = m.Match(all[i/n], s.Opponents[i%n], engine.Sample{First: i % n * s.Battles, Count: s.Battles, Short: s.Battles > 0})
	})
	if err != nil {
		return nil, err
	}
	own, tallies := tallies[:n], tallies[n:]
	for _, t := range tokens {
		token := Token{Text: text[t.Start:t.End], Column: t.Start - strings.LastIndexByte(text[:t.Start], '\n')}
		if matches := n * len(t.Mutants); matches > 0 {
			token.Drop = engine.Sum(own...).Score() - engine.Sum(tallies[:matches]...).Score()
			token.Margin, tallies = s.margin(own, tallies[:matches]), tallies[matches:]
		}
		line := &lines[strings.Count(text[:t.Start], "\n")]
		line.Tokens = append(line.Tokens, token)
	}
	return lines, nil
}

// margin is that of a token's drop, from the matches of the warrior and of each of the token's mutants. It goes by how
// the drop varies among the opponents, and allows for an effect in too few battles to have been seen.
func (s Study) margin(own, mutants []engine.Tally) float64 {
	if s.Battles == 0 {
		return 0
	}
	drops, each := make([]float64, len(own)), float64(len(mutants)/len(own))
	for i, tally := range mutants {
		drops[i%len(own)] += (own[i%len(own)].Score() - tally.Score()) / each
	}
	spread := 150.0 / math.Sqrt(float64(s.Battles)) // the most that it can be
	if len(own) >= 8 {
		spread = stat.StdDev(drops, nil)
	}
	unplayed := 1 - float64(s.Battles)/float64(2*len(s.Game.Starts()))
	return (2*spread/math.Sqrt(float64(len(own))) + 300/float64(s.Battles*len(own))) * math.Sqrt(unplayed)
}

// traced is the most battles that are traced against each opponent.
const traced = 26

// Traced is the number of battles that Trace follows against each opponent.
func (s Study) Traced() int { return min(traced, cmp.Or(s.Battles, 2*len(s.Game.Starts()))) }

// Trace counts the steps on each of w's lines.
func (s Study) Trace(ctx context.Context, w engine.Warrior) ([]Line, error) {
	sources, starts := strings.Split(w.String(), "\n"), s.Game.Starts()
	counts := make([][]int, len(s.Opponents))
	err := s.Pool.Each(ctx, len(s.Opponents), func(_ engine.Machine, o int) {
		counts[o] = make([]int, len(sources))
		for number := range (engine.Sample{First: o * traced, Count: s.Traced()}).Battles(2 * len(starts)) {
			seat, players := number/len(starts), [2]engine.Warrior{w, s.Opponents[o]}
			battle, _ := s.Game.Load(starts[number%len(starts)], players[seat], players[1-seat]) // The game gave the start.
			origins := newOrigins(battle.Board(), seat)
			battle.Play(func(step engine.Step) bool {
				runs := step.Player == seat+1 && step.Death == "" && (step.Trip == nil || !step.Trip.Arrives)
				if runs && origins.lines[step.Address] != foreign {
					counts[o][origins.lines[step.Address]]++
				}
				origins.follow(step)
				return ctx.Err() == nil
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
