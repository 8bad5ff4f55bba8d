// Package ring holds the genetics of any game whose warriors are a list of instructions
// in a ring of cells, with numbers that are offsets in that ring.
package ring

import (
	"math/rand/v2"
	"regexp"
	"slices"

	"brood/engine"
	"brood/mutate"
)

// A Language describes such a game. It has the methods of [mutate.Genetics] that
// follow from that, and the game adds the rest.
type Language[I comparable] struct {
	engine.Ring
	// Read returns a copy of a warrior's code, and its entry. Write reports whether code is legal.
	Read  func(w engine.Warrior) (code []I, entry int)
	Write func(code []I, entry int) (engine.Warrior, bool)
	// Fields returns the numbers that an instruction uses, in place.
	Fields func(in *I) []int
	// Form returns an instruction's opcode, and one operand's mode. Aims is set if that
	// operand's number is an offset from the instruction.
	Form func(in I, side int) (opcode, mode int, aims bool)
	// Signed, if not nil, reports whether an instruction's numbers are amounts, which lie
	// about 0 and do not wrap.
	Signed func(in I) bool
	// Plain makes an operand the simplest that there is.
	Plain func(in *I, side int)
	// Draw returns a legal instruction for a line.
	Draw  func(g *Genome[I], line int) I
	Edits []Edit[I]
	// Token finds the tokens of a spelling. Variants has, for each in one instruction,
	// what alters it in the way numbered n, which is 0, 1 or 2.
	Token    *regexp.Regexp
	Variants func(in I) []func(in *I, n int)
}

// An Edit changes a genome, which is the child's own. A result that is the same, or not
// legal, is thrown away.
type Edit[I comparable] struct {
	mutate.Operator
	Change func(g *Genome[I])
}

// Blank returns a genome of n empty lines.
func (l *Language[I]) Blank(rng *rand.Rand, n int) *Genome[I] {
	return &Genome[I]{Language: l, Rand: rng, Code: make([]I, n)}
}

// edited reports false if a change leaves the code as it was, or not legal.
func (l *Language[I]) edited(rng *rand.Rand, w engine.Warrior, change func(g *Genome[I])) (engine.Warrior, bool) {
	code, entry := l.Read(w)
	g := &Genome[I]{Language: l, Rand: rng, Code: slices.Clone(code), Entry: entry}
	change(g)
	child, ok := l.Write(g.Code, g.Entry)
	return child, ok && (entry != g.Entry || !slices.Equal(code, g.Code)) && child.String() != w.String()
}

// Operators implements [mutate.Genetics].
func (l *Language[I]) Operators() []mutate.Operator {
	table := make([]mutate.Operator, len(l.Edits))
	for i, edit := range l.Edits {
		table[i] = edit.Operator
		table[i].Apply = func(rng *rand.Rand, parent, mate engine.Warrior) (engine.Warrior, bool) {
			return l.edited(rng, parent, l.withMate(edit, mate))
		}
	}
	return table
}

// withMate returns an edit's change, which sees the mate if there is one.
func (l *Language[I]) withMate(edit Edit[I], mate engine.Warrior) func(g *Genome[I]) {
	return func(g *Genome[I]) {
		if mate != nil {
			g.Mate, _ = l.Read(mate)
		}
		edit.Change(g)
	}
}

// Terrain is more patient where warriors can be longer.
func (l *Language[I]) Terrain() mutate.Terrain {
	return mutate.Terrain{Steps: max(2*l.Cycles, l.Core), Patience: 160 * min(l.Length, 20)}
}

// Rivals differ in fewer opcodes and operands than they have lines. A nudge is no difference.
func (l *Language[I]) Rivals(a, b engine.Warrior) bool {
	x, _ := l.Read(a)
	y, _ := l.Read(b)
	differences := 3 * max(len(x)-len(y), len(y)-len(x))
	for i := range min(len(x), len(y)) {
		ours, theirs := l.Fields(&x[i]), l.Fields(&y[i])
		for side := range min(len(ours), len(theirs)) {
			opcode, mode, _ := l.Form(x[i], side)
			otherOpcode, otherMode, _ := l.Form(y[i], side)
			if side == 0 && opcode != otherOpcode {
				differences++
			}
			if apart := l.Nearest(ours[side] - theirs[side]); mode != otherMode || max(apart, -apart) > 2 {
				differences++
			}
		}
	}
	return differences < len(x)
}

// Simpler drops a line, or makes an operand plain.
func (l *Language[I]) Simpler(w engine.Warrior) (simpler []engine.Warrior) {
	for _, step := range l.simplifications(w) {
		if other, ok := l.edited(nil, w, step); ok && isSimpler(other, w) {
			simpler = append(simpler, other)
		}
	}
	return simpler
}

func isSimpler(w, than engine.Warrior) bool {
	return w.Size() < than.Size() || len(w.String()) < len(than.String())
}

// simplifications lists the steps that are worth trying, the biggest first.
func (l *Language[I]) simplifications(w engine.Warrior) (steps []func(g *Genome[I])) {
	code, _ := l.Read(w)
	for i := range slices.Backward(code) {
		steps = append(steps, func(g *Genome[I]) { g.delete(i) })
	}
	for i := range code {
		for side := range l.Fields(&code[i]) {
			steps = append(steps, func(g *Genome[I]) { l.Plain(&g.Code[i], side) })
		}
	}
	return steps
}

// Tokens implements [mutate.Genetics].
func (l *Language[I]) Tokens(w engine.Warrior) (tokens []mutate.Token) {
	spans := l.Token.FindAllStringIndex(w.String(), -1)
	code, _ := l.Read(w)
	for i, in := range code {
		for _, alter := range l.Variants(in) {
			token := mutate.Token{Start: spans[len(tokens)][0], End: spans[len(tokens)][1]}
			for n := range 3 {
				if mutant, ok := l.edited(nil, w, func(g *Genome[I]) { alter(&g.Code[i], n) }); ok {
					token.Mutants = append(token.Mutants, mutant)
				}
			}
			tokens = append(tokens, token)
		}
	}
	return tokens
}

// Shifts is a variant that moves one number.
func (l *Language[I]) Shifts(side int) func(in *I, n int) {
	return func(in *I, n int) { l.Shift(in, side, []int{1, -1, l.Core / 3}[n]) }
}

// Set reduces a number, and stores it.
func (l *Language[I]) Set(in *I, side, n int) {
	if l.Fields(in)[side] = l.Wrap(n); l.Signed != nil && l.Signed(*in) {
		l.Fields(in)[side] = l.Nearest(n)
	}
}

// Shift adds to a number.
func (l *Language[I]) Shift(in *I, side, by int) {
	field := &l.Fields(in)[side]
	if *field += by; l.Signed == nil || !l.Signed(*in) {
		*field = l.Wrap(*field)
	}
}
