package vna

import (
	"math/rand/v2"

	"brood/engine"
	"brood/engine/vna"
)

func (s genetics) Random(rng *rand.Rand) engine.Warrior {
	for {
		g := &genome{rng: rng}
		for range min(g.between(1, 6), g.between(1, 6)) {
			g.lines = append(g.lines, g.randomLine())
		}
		if w, err := vna.NewWarrior(g.lines); err == nil && w.Size() <= s.maxTokens {
			return w
		}
	}
}

func (g *genome) randomLine() vna.Line {
	terms := oneOf(g, 0, vna.Jump, vna.Set, vna.Set, vna.Copy, vna.Copy, vna.Copy, vna.Copy, vna.Switch, vna.Switch, vna.If)
	switch terms {
	case 0:
		return vna.Line{vna.Var('x')}
	case vna.Set:
		v := g.randomVariable()
		return vna.Line{v, oneOf(g, g.randomTerm(2), vna.Sum.Of(v, g.randomNumber()))}
	}
	line := make(vna.Line, terms)
	for i := range line {
		line[i] = g.randomTerm(2)
		if i >= firstJump(line) && !g.oneIn(3) {
			line[i] = number(g.between(-2, 2))
		}
	}
	if terms >= vna.Switch && g.oneIn(3) {
		line[terms-1] = vna.Term{Kind: vna.Bang}
	}
	return line
}

// firstJump is the position of the first term that says where to go next.
func firstJump(line vna.Line) int {
	if len(line) == vna.Jump {
		return 0
	}
	return 2
}

// randomTerm returns a term whose calls nest at most depth deep.
func (g *genome) randomTerm(depth int) vna.Term {
	switch draw := g.rng.IntN(10); {
	case draw < 2:
		return g.randomVariable()
	case draw < 5 && depth > 0:
		return g.call(g.randomFunc(), g.randomTerm(depth-1), depth-1)
	default:
		return g.randomNumber()
	}
}

// call returns f of arg, and of a random term if f takes two.
func (g *genome) call(f vna.Func, arg vna.Term, depth int) vna.Term {
	switch {
	case f.Arity() == 1:
		return f.Of(arg)
	case g.oneIn(3):
		return f.Of(g.randomTerm(depth), arg)
	default:
		return f.Of(arg, g.randomTerm(depth))
	}
}

// randomFunc favours the functions that keep whole numbers whole.
func (g *genome) randomFunc() vna.Func {
	if g.oneIn(3) {
		return oneOf(g, vna.Funcs()...)
	}
	return oneOf(g, vna.Sum, vna.Sum, vna.Num, vna.Num, vna.Mul, vna.Sub, vna.Mod)
}

// randomVariable favours the variables in use, since a new one is only 0.
func (g *genome) randomVariable() vna.Term {
	if s, ok := g.pick(func(s site) bool { return isVariable(s) && !g.lines[s.line].IsBomb() }); ok && !g.oneIn(4) {
		return *s.Term
	}
	if g.oneIn(8) {
		return vna.Var(byte(g.between('a', 'z')))
	}
	return vna.Var(oneOf[byte](g, 'a', 'a', 'a', 'b', 'b', 'c', 'A'))
}

// randomNumber is near the line or anywhere in the array, equally often.
func (g *genome) randomNumber() vna.Term {
	if g.oneIn(2) {
		return number(g.between(-5, 5))
	}
	return number(g.anywhere())
}

func (g *genome) anywhere() int { return g.between(1-vna.Size/2, vna.Size/2) }

// step draws a change that is not 0, and is 1 or -1 half of the time.
func (g *genome) step() int {
	size := 1
	for limit := 2; limit <= 32 && g.oneIn(2); limit *= 2 {
		size = g.between(limit/2+1, limit)
	}
	return oneOf(g, size, -size)
}
