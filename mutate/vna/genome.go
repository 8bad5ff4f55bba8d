package vna

import (
	"math/rand/v2"

	"brood/engine/vna"
)

// A genome is a child in the making.
type genome struct {
	rng    *rand.Rand
	game   *vna.Game
	parent *vna.Warrior
	lines  []vna.Line
	mate   *genome
}

// A site is one token of a genome.
type site struct {
	*vna.Term
	parent   *vna.Term // nil for a whole term
	line     int
	position int // of its term in the line
}

// isTarget reports whether s names the variable of a SET, or is a bomb.
// Neither is a value.
func (g *genome) isTarget(s site) bool {
	line := g.lines[s.line]
	return s.position == 0 && len(line) == vna.Set || line.IsBomb()
}

// isValue reports whether any expression could stand at s.
func (g *genome) isValue(s site) bool { return s.Kind != vna.Bang && !g.isTarget(s) }

func isNumber(s site) bool   { return s.Kind == vna.Number }
func isVariable(s site) bool { return s.Kind == vna.Variable }
func isCall(s site) bool     { return s.Kind == vna.Call }
func isVariadic(s site) bool { return s.Kind == vna.Call && s.Func.Arity() == 0 }

// sites yields every token, from left to right.
func (g *genome) sites(yield func(site) bool) {
	for i, line := range g.lines {
		for j := range line {
			if !(site{Term: &line[j], line: i, position: j}).walk(yield) {
				return
			}
		}
	}
}

func (s site) walk(yield func(site) bool) bool {
	if !yield(s) {
		return false
	}
	for i := range s.Args {
		if !(site{&s.Args[i], s.Term, s.line, s.position}).walk(yield) {
			return false
		}
	}
	return true
}

// site returns the token with that index.
func (g *genome) site(index int) (found site) {
	for found = range g.sites {
		if index--; index < 0 {
			break
		}
	}
	return found
}

// pick draws one of the sites that suit, each as likely as another.
func (g *genome) pick(suits func(site) bool) (site, bool) {
	n := 0
	for s := range g.sites {
		if suits(s) {
			n++
		}
	}
	if n > 0 {
		n = g.rng.IntN(n)
		for s := range g.sites {
			if suits(s) {
				if n--; n < 0 {
					return s, true
				}
			}
		}
	}
	return site{}, false
}

// edit applies change to a site that suits, if there is one.
func (g *genome) edit(suits func(site) bool, change func(site)) bool {
	s, ok := g.pick(suits)
	if ok {
		change(s)
	}
	return ok
}

// pickLine draws one of the lines that suit.
func (g *genome) pickLine(suits func(vna.Line) bool) (*vna.Line, bool) {
	s, ok := g.pick(func(s site) bool { return s.parent == nil && s.position == 0 && suits(g.lines[s.line]) })
	return &g.lines[s.line], ok
}

// oneIn is true once in n times.
func (g *genome) oneIn(n int) bool { return g.rng.IntN(n) == 0 }

// between draws from low to high, both included.
func (g *genome) between(low, high int) int { return low + g.rng.IntN(high-low+1) }

func oneOf[T any](g *genome, choices ...T) T { return choices[g.rng.IntN(len(choices))] }

func clone(t vna.Term) vna.Term { return vna.Line{t}.Clone()[0] }

func number(n int) vna.Term { return vna.Const(float64(n)) }
