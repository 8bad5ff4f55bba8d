// Package mark proposes markers for a warrior that has none, in any game.
//
// Each whole number in the source is a candidate. The game's genetics rules out those that must hold, such as offsets within
// the code. The others are given a few other values in trial battles. A number is free as far as the warrior then keeps
// most of its score: over the whole core, near its value, or not at all. So it is with Redcode's modes.
package mark

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"brood/engine"
	"brood/mutate"
	"brood/mutate/template"
)

// A Proposer marks sources. It proposes the same each time.
type Proposer struct {
	Game      engine.Game
	Genetics  mutate.Genetics
	Opponents []engine.Warrior
	// Workers is the cores to fight on, or 0 for all.
	Workers int
	// Except names EQUs whose numbers stay as they are.
	Except []string
}

// A holder is genetics that can tell without battles that a number must hold, from a warrior in which it is another.
type holder interface {
	Holds(w, varied engine.Warrior, l template.Literal) bool
}

// An opener is genetics whose warriors may begin with an attack that wins only a few battles. Trials against the
// hill would not show that it is broken, so there are others in a game that is over as soon as it is.
type opener interface {
	Opening(w engine.Warrior) (game engine.Game, target engine.Warrior, has bool)
}

// Propose returns the source with markers, whose starts give the same code, and how many they are. It reports to [engine.Progress].
func (p Proposer) Propose(ctx context.Context, src []byte) (marked []byte, markers int, err error) {
	e, err := p.Game.Parse(src)
	if err != nil {
		return nil, 0, err
	}
	dialect := template.DialectOf(p.Genetics)
	s := study{Proposer: p, core: dialect.Core, warrior: e.Warrior, literals: template.Source{Text: src, Dialect: dialect}.Literals()}
	if err := s.literals.CheckEqus(p.Except); err != nil {
		return nil, 0, err
	}
	s.trials = s.newTrials()
	spellings := make([]string, len(s.literals.All))
	err = engine.NewPool(p.Game, p.Workers).Each(ctx, len(spellings), func(_ engine.Machine, i int) {
		if s.literals.All[i].IsMode {
			spellings[i] = s.modeSpelling(ctx, i)
		} else if !s.holds(i) {
			spellings[i] = s.spelling(ctx, i)
		}
	})
	const mostMarkers = 100 // More would be past searching.
	texts := map[int]string{}
	for i, spelling := range spellings {
		if spelling != "" && len(texts) < mostMarkers {
			texts[i] = spelling + ":" + s.literals.All[i].Text
		}
	}
	return s.literals.With(texts), len(texts), err
}

// A study is of one warrior.
type study struct {
	Proposer
	// core is the number of cells, or 0.
	core     int
	warrior  engine.Warrior
	literals template.Literals
	trials   []*trial
}

// varied returns the warrior with another value for one literal, or nil.
func (s *study) varied(literal int, value any) engine.Warrior {
	e, _ := s.Game.Parse(s.literals.With(map[int]string{literal: fmt.Sprint(value)}))
	return e.Warrior
}

// nearest returns the number nearest to 0 that leads to the same cell.
func (s *study) nearest(n int) int {
	if s.core == 0 {
		return n
	}
	return engine.Ring{Core: s.core}.Nearest(n)
}

// isSmall reports whether a number is more likely a count, a gap or a factor than a place in the core.
func (s *study) isSmall(n int) bool { return max(n, -n) <= max(min(s.core/25, 40), 4) }

// holds reports whether a literal is ruled out without battles.
func (s *study) holds(literal int) bool {
	l := s.literals.All[literal]
	if -1 <= l.Value && l.Value <= 1 || l.Factor && s.isSmall(l.Value) || slices.Contains(s.Except, l.Equ) {
		return true
	}
	return s.rulesOut(l, s.varied(literal, 2*l.Value+1))
}

// rulesOut reports whether a warrior with another value for a literal is none, is no other, or has changed what must hold.
func (s *study) rulesOut(l template.Literal, varied engine.Warrior) bool {
	if varied == nil || varied.String() == s.warrior.String() {
		return true
	}
	h, ok := s.Genetics.(holder)
	return ok && h.Holds(s.warrior, varied, l)
}

// spelling returns a literal's marker without its start, or "".
func (s *study) spelling(ctx context.Context, literal int) string {
	n := s.nearest(s.literals.All[literal].Value)
	rng := rand.New(rand.NewPCG(uint64(literal), 0))
	first, last := s.nearby(n)
	near := func() verdict { return s.try(ctx, literal, func() int { return first + rng.IntN(last-first+1) }) }
	var far verdict
	if isGap := s.literals.All[literal].Term && s.isSmall(n); s.core > 0 && !isGap {
		far = s.try(ctx, literal, func() int { return rng.IntN(s.core) - s.core/2 })
	}
	switch {
	case far.idle:
		return ""
	case far.free && !s.isSmall(n):
		return "!"
	}
	// A small number is so for a reason, unless large ones do as well.
	const level = 0.97
	switch v := near(); {
	case far.free && far.mean >= level*v.mean:
		return "!"
	case v.free && !v.idle:
		return fmt.Sprintf("!(%d..%d)", first, last)
	}
	return ""
}

// modeSpelling lists a mode and those that may stand for it, or is "" unless one of those does about as well.
func (s *study) modeSpelling(ctx context.Context, literal int) string {
	l, free := s.literals.All[literal], false
	modes := []string{l.Text}
	for _, mode := range strings.Fields("$ # < > { }") {
		varied := s.varied(literal, mode)
		if s.rulesOut(l, varied) || slices.Contains(s.Except, l.Equ) {
			continue
		}
		if modes = append(modes, mode); !free && ctx.Err() == nil {
			v := s.verdictOn(varied)
			free = v.free && !v.idle
		}
	}
	if !free {
		return ""
	}
	return "![" + strings.Join(modes, ",") + "]"
}

// nearby is the range that a number is tried in if it cannot be any. A small one keeps its sign.
func (s *study) nearby(n int) (first, last int) {
	switch reach := max(s.core/200, 4); {
	case s.core > 0 && !s.isSmall(n):
		return n - reach, n + reach
	case n < 0:
		return 2*n - 4, n / 2
	}
	return n / 2, 2*n + 4
}
