// Package mutatetest holds what the tests of the games' operators share.
package mutatetest

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"brood/engine"
	"brood/mutate"
	"brood/mutate/internal/ring"
)

// Parse reads a warrior, in which " / " may stand for a line's end.
func Parse(t testing.TB, game engine.Game, text string) engine.Warrior {
	t.Helper()
	e, err := game.Parse([]byte(strings.ReplaceAll(text, " / ", "\n")))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return e.Warrior
}

// An Example has a Child that an operator can make, and one that it must Never make.
type Example struct{ Parent, Mate, Child, Never string }

// Show holds each operator to its example. Only those that are named as shared may lack one.
func Show(t *testing.T, game engine.Game, genetics mutate.Genetics, examples map[string]Example, shared ...string) {
	t.Helper()
	shown := 0
	for _, op := range genetics.Operators() {
		example, ok := examples[op.Name]
		if !ok {
			if !slices.Contains(shared, op.Name) {
				t.Errorf("%s has no example", op.Name)
			}
			continue
		}
		shown++
		var mate engine.Warrior
		if op.Crosses {
			mate = Parse(t, game, example.Mate)
		}
		parent, want := Parse(t, game, example.Parent), Parse(t, game, example.Child).String()
		made, rng := map[string]bool{}, rand.New(rand.NewPCG(1, 2))
		for i := 0; i < 10_000 || i < 1_000_000 && !made[want]; i++ {
			if child, ok := op.Apply(rng, parent, mate); ok {
				made[child.String()] = true
			}
		}
		if wrong := made[Parse(t, game, example.Never).String()] || made[parent.String()]; !made[want] || wrong {
			t.Errorf("%s of %q: made %q: %v; made %q or no change: %v", op.Name, example.Parent, example.Child, made[want], example.Never, wrong)
		}
	}
	if shown != len(examples) {
		t.Errorf("only %d of the %d examples are of an operator", shown, len(examples))
	}
}

// Ring names the operators of package ring, whose examples are Core War's.
func Ring() (names []string) {
	for _, edit := range slices.Concat(ring.FieldEdits[int](), ring.LineEdits[int](), ring.RunEdits[int]()) {
		names = append(names, edit.Name)
	}
	return names
}

// Levels names a warrior's level in each trait.
func Levels(genetics mutate.Genetics, w engine.Warrior) string {
	var names []string
	for i, level := range genetics.Kind(w) {
		names = append(names, genetics.Traits()[i].Levels[level])
	}
	return strings.Join(names, ", ")
}
