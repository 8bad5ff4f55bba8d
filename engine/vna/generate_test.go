package vna

import (
	"math/rand/v2"
	"slices"
	"testing"

	"brood/engine"
)

// A generator makes battles that reach every part of the language, and the edge
// of each shortcut of the fast engine.
type generator struct {
	*rand.Rand
	// corpus has the gauntlet, its mutants, and the edge cases.
	corpus [3][]engine.Warrior
}

func newGenerator(t testing.TB, seed uint64) generator {
	return generator{rand.New(rand.NewPCG(seed, 1)), [3][]engine.Warrior{warriorsIn(t, "gauntlet"),
		slices.Concat(warriorsIn(t, "mutants"), warriorsIn(t, "children"), warriorsIn(t, "champions")), edgeCases(t)}}
}

// edgeCases survive for long, and then something changes.
func edgeCases(t testing.TB) (warriors []engine.Warrior) {
	for _, text := range []string{
		"a sum(a,200)\na 40000 5 5 -1",                    // the same modulo 200, until it is not
		"a sum(a,200)\nb a\nb 9000 5 5 -2",                // by way of another variable
		"a sum(a,200)\n2 1 1\n0\nA 7000 9 9 -2",           // by way of a capital
		"a sum(a,4000000)\n9 sum(a,50) -1",                // outgrows the tame values
		"a 9007199254740000\na sum(a,8)\n9 a -1",          // reaches 2^53
		"a 1\na mul(a,3)\n9 sum(a,50) -1",                 // grows fast
		"a sum(a,0.5)\nb mul(a,2)\n9 sum(b,20) -2",        // fractions
		"a inc(a)\n1 sum(mod(a,150),9) -1\nA 1 -1",        // a new line every lap
		"a sum(a,b)\nb mod(inc(b),7)\n9 sum(a,num(a)) -2", // drift in a probe
		"5 6 1 !\n6 7 1 !\n5 -60 -2 -2\nx\nx\n1\nX\n1 1",  // stirs what it throws
		"0 9 9 -9", "0 -2 5 -2", "7 8 1 0", "0 1 1", "1 9 1\n0 X 0", "0 100 100 !",
		"mul(num(1),9) 1 pow(0,num(1))", "0 sum(3,num(3)) sum(3,num(3)) !", "x 0\n1 -1 -1\nX",
		"9 sum(50,mul(-9,num(num(77))),mul(3,pow(2,num(sum(a,60)))),div(6,dec(num(-9)))) 0", "num(num(num(50))) 1 0",
		"a 0.5\n1 -1 int(a) a", "a 0.5\n1 -1 a int(a)", "a 9007199254740800\n1 -1 a sum(a,200)", // alike only while tame
		"a 0.5\nb sum(int(a),mul(0,a))\n9 sum(sub(a,a),50) num(int(a))",
		"1 50 1\n0 50 49", "num(60) 0 0 1 !\n9 59 -1", "9 sum(mul(num(50),50),mul(num(51),17),70) 0",
		"9 sum(50,mul(num(40),num(sum(a,num(41)))),mul(3,num(sub(7,a)))) 0", // a pair of probes, and a negated variable
		"a sum(a,3)\nb sub(b,7)\n9 sum(a,mul(2,b),mul(pow(0,num(a)),sum(b,9))) -2",
		"sum(1,div(0,dec(num(9))))", "0.5", "9 sum(50,div(1,num(60))) 0", // addresses that may be no line
		// With a harmless filler, nobody can die but for a fault that comes late.
		"a sum(a,9000000000000)\n9 a -1", "a sum(a,a,1)\n9 a -1", "a inc(a)\n9 mod(7,sub(a,90)) -1",
		"a inc(a)\nb sum(b,a)\nc sum(c,b)\nd sum(d,c)\n9 mul(d,d) -4", "a inc(a)\n3 2 1\nb 0\nmod(-3,sub(A,60))",
	} {
		warriors = append(warriors, mustParse(t, text))
	}
	return warriors
}

func pick[T any](g generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g generator) rules() Rules {
	return Rules{
		Emulator: g.IntN(3) == 0,
		Fill:     pick(g, "x", "x", "x", "x", "1", "1", "X", "0", "-1", "a inc(a)", "0 1 1", "A 3 1", "num(1)", "3 5 1 2"),
		Rounds:   pick(g, 2000, 300, 300, 100, 1+g.IntN(60), 1+g.IntN(500)),
	}
}

func (g generator) number() Term {
	switch g.IntN(14) {
	case 0:
		return Const(pick(g, 0.5, -0.5, 1.5, 0.1, 1e-7, 1e21, 1e300, 200, -200, 400, 1<<22, -1<<22, 1<<22-1, 1<<31, 1<<44,
			1<<53, 1<<53-1, -1<<53, 1<<53-300, 1<<52+0.0, 196, 14, 0.00390625))
	case 1, 2, 3, 4, 5:
		return Const(float64(g.IntN(401) - 200))
	default:
		return Const(float64(g.IntN(9) - 4))
	}
}

func (g generator) term(depth int) Term {
	switch draw := g.IntN(10); {
	case draw < 2:
		return Var(pick[byte](g, 'a', 'a', 'a', 'b', 'b', 'A', 'B', 'x', 'X', 'z'))
	case draw < 5 && depth > 0:
		f := pick(g, Sum, Mul, Num, pick(g, Funcs()...), pick(g, Funcs()...))
		args := make([]Term, f.Arity())
		if f.Arity() == 0 {
			args = make([]Term, 1+g.IntN(3))
		}
		for i := range args {
			args[i] = g.term(depth - 1)
		}
		return f.Of(args...)
	default:
		return g.number()
	}
}

func (g generator) line() Line {
	line := make(Line, 1+g.IntN(If))
	for i := range line {
		if line[i] = g.term(3); i >= 2 && g.IntN(2) == 0 {
			line[i] = Const(float64(g.IntN(4) - 2))
		}
	}
	if len(line) == Set {
		line[0] = pick(g, Var('a'), Var('a'), Var('B'), Var('x'), g.number())
	}
	if len(line) >= Switch && g.IntN(3) == 0 {
		line[len(line)-1] = Term{Kind: Bang}
	}
	return line
}

// warrior is random, or from the corpus with a few random tokens.
func (g generator) warrior() *Warrior {
	for {
		lines := pick(g, pick(g, g.corpus[:]...)...).(*Warrior).Lines()
		if g.IntN(4) == 0 {
			lines = make([]Line, pick(g, 1, 2, 3, 4, 6, maxLines))
			for i := range lines {
				lines[i] = g.line()
			}
		}
		for range g.IntN(3) {
			var tokens []*Term
			pick(g, lines...).Walk(func(t *Term) { tokens = append(tokens, t) })
			*pick(g, tokens...) = g.term(2)
		}
		if g.IntN(12) == 0 { // Its variable begins as one that is not tame.
			lines = slices.Insert(lines, 0, Line{Var('a'), Const(pick(g, 0.5, 1<<22, -1<<40, 1<<53-200))})
		}
		if w, err := NewWarrior(lines); err == nil {
			return w
		}
	}
}
