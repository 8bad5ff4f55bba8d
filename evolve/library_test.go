package evolve

import (
	"slices"
	"strings"
	"testing"

	"brood/mutate"
)

// keptTables hands out the same slices every time.
type keptTables struct {
	mutate.Genetics
	operators []mutate.Operator
	traits    []mutate.Trait
}

func (k keptTables) Operators() []mutate.Operator { return k.operators }
func (k keptTables) Traits() []mutate.Trait       { return k.traits[:len(k.traits)-1] }

func TestWhatGeneticsReturnIsLeftAlone(t *testing.T) {
	p := problem(bomber)
	kept := keptTables{p.Genetics, p.Genetics.Operators(), append(p.Genetics.Traits(), mutate.Trait{Name: "spare"})}
	p.Genetics = kept
	history(t, p, small(1), 1, 2)
	Traits(kept)
	sameWeight := func(a, b mutate.Operator) bool { return a.Weight == b.Weight }
	if !slices.EqualFunc(kept.operators, kept.Genetics.Operators(), sameWeight) || kept.traits[len(kept.traits)-1].Name != "spare" {
		t.Error("a table was overwritten")
	}
}

func TestAGenerationOfAnotherHillIsRefused(t *testing.T) {
	g := history(t, problem("x"), small(1), 1, 0)[0]
	_, err := must(New(problem(bomber), small(1), 1)).Next(t.Context(), g)
	if err == nil || !strings.Contains(err.Error(), "other opponents") {
		t.Errorf("got %v", err)
	}
}
