package template

import (
	"math/rand/v2"
	"slices"

	"brood/engine"
	"brood/mutate"
)

// Genetics breeds only choices of a template's values. A warrior's genome is its choice.
type Genetics struct {
	// Genetics is the game's own.
	mutate.Genetics
	Game     engine.Game
	Template *Template
}

// A refused warrior stands for a choice whose text the game does not accept.
type refused struct {
	genome string
	cause  error
}

func (r refused) String() string { return r.genome }
func (refused) Size() int        { return 0 }

// Build returns the warrior with those values, joined to its genome. [Genetics.Misfit] says whether it is one.
func (g Genetics) Build(c Choice) engine.Warrior {
	genome := g.Template.Genome(c)
	e, err := g.Template.Read(c, Admitting(g.Game))
	if err != nil {
		return mutate.Join(refused{genome, err}, genome)
	}
	return mutate.Join(e.Warrior, genome)
}

// Misfit says why the game refuses a choice. The limits of the game's breeding do not apply.
func (Genetics) Misfit(w engine.Warrior) error {
	w, _ = mutate.Split(w)
	r, _ := w.(refused)
	return r.cause
}

// Random draws every value.
func (g Genetics) Random(rng *rand.Rand) engine.Warrior { return g.Build(g.Template.Random(rng)) }

// Nth returns each of so many choices for one n below their number. See [Template.Spread].
func (g Genetics) Nth(n, choices int) engine.Warrior { return g.Build(g.Template.Spread(n, choices)) }

// Operators are the moves of markers.
func (g Genetics) Operators() (operators []mutate.Operator) {
	for _, move := range Moves() {
		move.Apply = func(rng *rand.Rand, parent, mate engine.Warrior) (engine.Warrior, bool) {
			before, theirs := g.choiceOf(parent), g.choiceOf(mate)
			if before == nil || move.Crosses && theirs == nil {
				return nil, false
			}
			after := slices.Clone(before)
			if move.Change(g.Template, rng, after, theirs); slices.Equal(before, after) {
				return nil, false
			}
			return g.Build(after), true
		}
		operators = append(operators, move.Operator)
	}
	return operators
}

// choiceOf returns nil for a warrior that has none.
func (g Genetics) choiceOf(w engine.Warrior) Choice {
	_, genome := mutate.Split(w)
	if genome == "" {
		return nil
	}
	c, _ := g.Template.Choice(genome)
	return c
}

// Kind is the game's, for a warrior that it could breed.
func (g Genetics) Kind(w engine.Warrior) []int {
	if g.Genetics.Misfit(w) != nil {
		return make([]int, len(g.Traits()))
	}
	return g.Genetics.Kind(w)
}
