package redcode

import (
	"regexp"

	"brood/engine"
	"brood/engine/redcode"
	"brood/mutate"
)

// variant returns w after one change, if that is legal and makes a difference.
func (s genetics) variant(w engine.Warrior, change func(g *genome)) (engine.Warrior, bool) {
	g := s.genomeOf(nil, w)
	change(g)
	return s.changed(g, w)
}

func (s genetics) Simpler(w engine.Warrior) (simpler []engine.Warrior) {
	try := func(step func(g *genome)) {
		if other, ok := s.variant(w, step); ok && (other.Size() < w.Size() || len(other.String()) < len(w.String())) {
			simpler = append(simpler, other)
		}
	}
	for i := w.Size() - 1; i >= 0; i-- {
		try(func(g *genome) { g.delete(i) })
	}
	for i := range 2 * w.Size() {
		try(func(g *genome) { g.code[i/2].Modes[i%2], g.code[i/2].Fields[i%2] = redcode.Direct, 0 })
	}
	return simpler
}

// tokenText finds an opcode, a modifier, a mode or a field.
var tokenText = regexp.MustCompile(`[a-z]+|-?\d+|[$#@<>*{}]`)

func (s genetics) Tokens(w engine.Warrior) (tokens []mutate.Token) {
	spans := tokenText.FindAllStringIndex(w.String(), -1)
	// next takes a token, which change alters in the way numbered n.
	next := func(change func(g *genome, n int)) {
		token := mutate.Token{Start: spans[len(tokens)][0], End: spans[len(tokens)][1]}
		for n := range 3 {
			if mutant, ok := s.variant(w, func(g *genome) { change(g, n) }); ok {
				token.Mutants = append(token.Mutants, mutant)
			}
		}
		tokens = append(tokens, token)
	}
	for i := range w.Size() {
		next(func(g *genome, n int) { g.code[i].Op = []redcode.Opcode{redcode.DAT, redcode.ADD, redcode.SPL}[n] })
		if !s.rules.ICWS88 {
			next(func(g *genome, n int) { g.code[i].Modifier = []redcode.Modifier{redcode.A, redcode.B, redcode.I}[n] })
		}
		for side := range 2 {
			next(func(g *genome, n int) {
				g.code[i].Modes[side] = []redcode.Mode{redcode.Direct, redcode.Immediate, redcode.PredecrementB}[n]
			})
			next(func(g *genome, n int) { g.shift(i, side, []int{1, -1, g.Core / 3}[n]) })
		}
	}
	return tokens
}
