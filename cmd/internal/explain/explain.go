// Package explain finds out how a warrior works, in any game: which of its lines
// run, how it wins and loses, and how much each token matters.
package explain

import (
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
	// Groups, if not nil, has that of each opponent.
	Groups []string
	// Battles is the number played of each match, or 0 for all.
	Battles int
}

// A Line is one line of a warrior's normal spelling.
type Line struct {
	Source string `json:"source"`
	// Written is its code in the warrior's file, and Number the line of that, where the game can tell. Otherwise they are of the normal spelling.
	Written string `json:"written"`
	Number  int    `json:"number"`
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

// Affordable returns the study in which mutating w's tokens takes a few seconds. It reports false if that would tell too little.
func (s Study) Affordable(w engine.Warrior) (Study, bool) {
	const steps, mostBattles, leastEach = 900_000_000, 1_000_000, 16
	mutants := 1
	for _, t := range s.Genetics.Tokens(w) {
		mutants += len(t.Mutants)
	}
	each := min(steps/max(s.Genetics.Terrain().Steps, 1), mostBattles) / mutants
	if s.Battles = each / len(s.Opponents); s.Battles >= 2*len(s.Game.Starts()) {
		s.Battles = 0
		return s, true
	} else if s.Battles == 0 {
		all := s.Opponents
		s.Opponents, s.Groups, s.Battles = nil, nil, 1
		for i := range each {
			s.Opponents = append(s.Opponents, all[i*len(all)/each])
		}
	}
	return s, each >= leastEach
}
