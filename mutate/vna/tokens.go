package vna

import (
	"slices"

	"brood/engine/vna"
)

// The operators that change one token, or one call.

func nudgeOffset(g *genome) bool {
	return g.edit(isNumber, func(s site) { *s.Term = vna.Const(s.Value + float64(g.step())) })
}

func redrawOffset(g *genome) bool {
	return g.edit(isNumber, func(s site) { *s.Term = number(g.anywhere()) })
}

func negateOffset(g *genome) bool {
	return g.edit(isNumber, func(s site) { *s.Term = vna.Const(-s.Value) })
}

// landmarkOffset picks a number that means something in the game.
func landmarkOffset(g *genome) bool {
	return g.edit(isNumber, func(s site) {
		other, _ := g.pick(isNumber)
		*s.Term = oneOf(g,
			number(g.between(0, vna.If)),                           // an answer of num, or a line close by
			number(g.between(-1, len(g.lines))-s.line),             // a line of its own, or the one at either end
			number(oneOf(g, vna.FirstStart, vna.LastStart)-s.line), // the ends of the opponent's range
			number(vna.Size/oneOf(g, 1, 2, 4, 5, 8, 10)),           // a step that comes round
			*other.Term, // a number that it uses already
		)
	})
}

func swapFunction(g *genome) bool {
	return g.edit(isCall, func(s site) {
		s.Func = oneOf(g, slices.DeleteFunc(vna.Funcs(), func(f vna.Func) bool {
			return f == s.Func || !f.Takes(len(s.Args))
		})...)
	})
}

func wrapTerm(g *genome) bool {
	return g.edit(g.isValue, func(s site) { *s.Term = g.call(g.randomFunc(), *s.Term, 1) })
}

func unwrapTerm(g *genome) bool {
	return g.edit(isCall, func(s site) { *s.Term = oneOf(g, s.Args...) })
}

func addArgument(g *genome) bool {
	return g.edit(isVariadic, func(s site) {
		s.Args = slices.Insert(s.Args, g.between(0, len(s.Args)), g.randomTerm(1))
	})
}

func dropArgument(g *genome) bool {
	spare := func(s site) bool { return s.parent != nil && s.parent.Func.Takes(len(s.parent.Args)-1) }
	return g.edit(spare, func(s site) {
		if isSum(s.parent) && hasProbe(*s.Term) && !g.oneIn(5) {
			g.dropQuietly(s)
		} else {
			s.drop()
		}
	})
}

// drop takes an argument out of its call.
func (s site) drop() {
	i := s.index()
	s.parent.Args = slices.Delete(s.parent.Args, i, i+1)
}

// index is the place of s among its parent's arguments.
func (s site) index() int {
	i := 0
	for &s.parent.Args[i] != s.Term {
		i++
	}
	return i
}

func renameVariable(g *genome) bool {
	return g.edit(isVariable, func(s site) {
		s.Letter = s.Letter&caseBit | g.randomVariable().Letter&^caseBit
	})
}

// caseBit is set in a small letter, and clear in its capital.
const caseBit = 'a' ^ 'A'

func numberToVariable(g *genome) bool {
	return g.edit(isNumber, func(s site) { *s.Term = g.randomVariable() })
}

func variableToNumber(g *genome) bool {
	return g.edit(isVariable, func(s site) { *s.Term = oneOf(g, number(0), g.randomNumber()) })
}

func toggleCapital(g *genome) bool {
	return g.edit(isVariable, func(s site) { s.Letter ^= caseBit })
}

func addBang(g *genome) bool {
	line, ok := g.pickLine(func(l vna.Line) bool { return len(l) >= vna.Switch && !endsInBang(l) })
	if ok {
		(*line)[len(*line)-1] = vna.Term{Kind: vna.Bang}
	}
	return ok
}

// dropBang spells out the jump that "!" stood for, or puts another in its place.
func dropBang(g *genome) bool {
	return g.edit(func(s site) bool { return s.Kind == vna.Bang }, func(s site) {
		*s.Term = oneOf(g, clone(g.lines[s.line][s.position-1]), g.randomNumber())
	})
}

func endsInBang(l vna.Line) bool { return l[len(l)-1].Kind == vna.Bang }
