package vna

import (
	"regexp"
	"slices"

	"brood/engine"
	"brood/engine/vna"
	"brood/mutate"
)

var tokenText = regexp.MustCompile(`[^(),\s]+`)

func (genetics) Tokens(w engine.Warrior) []mutate.Token {
	original := w.(*vna.Warrior)
	spans := tokenText.FindAllStringIndex(w.String(), -1)
	tokens := make([]mutate.Token, len(spans))
	for i, s := range slices.Collect((&genome{lines: original.Lines()}).sites) {
		tokens[i] = mutate.Token{Start: spans[i][0], End: spans[i][1]}
		for _, other := range alternatives(*s.Term) {
			g := &genome{lines: original.Lines()}
			*g.site(i).Term = other
			if mutant, err := vna.NewWarrior(g.lines); err == nil && !other.Equal(*s.Term) {
				tokens[i].Mutants = append(tokens[i].Mutants, mutant)
			}
		}
	}
	return tokens
}

// alternatives returns a few terms that differ from t in its first token.
func alternatives(t vna.Term) (others []vna.Term) {
	switch t.Kind {
	case vna.Number:
		if t.Value+1 == t.Value { // It is too large for a small step to change it.
			return []vna.Term{vna.Const(t.Value / 10), vna.Const(t.Value / 1000), number(0)}
		}
		return []vna.Term{vna.Const(t.Value + 1), vna.Const(t.Value - 1), vna.Const(t.Value + 37)}
	case vna.Variable:
		next := t.Letter&caseBit | ('A' + (t.Letter&^caseBit-'A'+1)%26)
		return []vna.Term{vna.Var(next), number(1)}
	case vna.Bang:
		return []vna.Term{number(1), number(-1)}
	}
	for _, f := range []vna.Func{vna.Sum, vna.Mul, vna.Sub, vna.Inc, vna.Neg} {
		if f.Takes(len(t.Args)) && f != t.Func.Meaning() && (len(t.Args) > 1 || f.Arity() == 1) {
			others = append(others, f.Of(t.Args...))
		}
	}
	return others
}
