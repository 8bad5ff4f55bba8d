// Package mutate makes new warriors from old ones.
//
// A game's operators are rows in a table, in a package below this one. This
// package picks among them; it knows no game. All randomness is passed in, so
// the same stream always gives the same child.
package mutate

import (
	"math/rand/v2"

	"brood/engine"
)

// An Operator is one named way of editing a warrior.
type Operator struct {
	Name string
	// Weight is how often it is picked, relative to the others.
	Weight int
	// Crosses is set if it takes genes from a mate.
	Crosses bool
	// Structural is set if it changes several tokens together.
	Structural bool
	// Redesigns is set if it changes the parts of a design, or their markers.
	Redesigns bool
	// Apply returns an edited copy of w that fits the game. It reports false
	// if it found nothing to change. Only an operator that crosses gets a mate.
	Apply func(rng *rand.Rand, w, mate engine.Warrior) (engine.Warrior, bool)
}

// A Trait is a side of a warrior's code or behaviour, with a few levels.
type Trait struct {
	Name   string   `json:"name"`
	Levels []string `json:"levels"`
}

// A Token is the bytes from Start up to End of a warrior's normal spelling.
type Token struct {
	Start, End int
	// Mutants differ from the warrior in this token alone.
	Mutants []engine.Warrior
}

// A Terrain says what a game's battles cost, and how soon its climbs end.
type Terrain struct {
	// Steps is the most that one battle takes, or 0 if battles are brief.
	Steps int
	// Together is how many battles against one opponent are best played at once, if that makes each cheaper.
	Together int
	// Child is how many battles take as long as making a child does, if that is more than a few.
	Child int
	// Patience is the number of children without a gain after which a climb is over.
	Patience int
}

// Genetics is what a game supplies for breeding. Its methods may be called from
// many goroutines.
type Genetics interface {
	// Operators returns the game's table, always in the same order.
	Operators() []Operator
	// Random returns a new warrior that fits.
	Random(rng *rand.Rand) engine.Warrior
	// Misfit says why w is outside the limits that breeding keeps to, or returns nil.
	Misfit(w engine.Warrior) error
	// Traits names the ways in which warriors are sorted into kinds.
	Traits() []Trait
	// Kind returns, for each trait, the index of w's level.
	Kind(w engine.Warrior) []int
	// Rivals reports whether two warriors of one kind are so alike that only the
	// better is worth keeping.
	Rivals(a, b engine.Warrior) bool
	// Terrain is always the same.
	Terrain() Terrain
	// Simpler returns warriors that are one simplifying step from w, the biggest
	// steps first. Each is smaller, or as small and spelt more briefly. They need
	// not behave as w does.
	Simpler(w engine.Warrior) []engine.Warrior
	// Tokens returns w's tokens in order, each with a few mutants, always the same.
	Tokens(w engine.Warrior) []Token
}

// MaxEdits is the most edits that one child gets.
const MaxEdits = 64

// tries bounds the search for an operator that applies.
const tries = 32

// A Child is a new warrior, and how it was made.
type Child struct {
	Warrior   engine.Warrior
	Operators []string
	// Crossed is set if it has genes of the mate.
	Crossed bool
}

// Breed edits parent with operators drawn by weight: at least once, and
// mutations times on average. If mate is not nil, the first edit is a crossover.
func Breed(rng *rand.Rand, operators []Operator, parent, mate engine.Warrior, mutations float64) Child {
	child := Child{Warrior: parent}
	if mate != nil {
		child.Crossed = child.edit(rng, operators, mate)
	}
	if !child.Crossed {
		child.edit(rng, operators, nil)
	}
	for edits := 1; edits < MaxEdits && rng.Float64()*mutations >= 1; edits++ {
		child.edit(rng, operators, nil)
	}
	return child
}

func (c *Child) edit(rng *rand.Rand, operators []Operator, mate engine.Warrior) bool {
	weight := func(op *Operator) int {
		if op.Crosses != (mate != nil) {
			return 0
		}
		return op.Weight
	}
	total := 0
	for i := range operators {
		total += weight(&operators[i])
	}
	for try := 0; try < tries && total > 0; try++ {
		i := 0
		for draw := rng.IntN(total); draw >= weight(&operators[i]); i++ {
			draw -= weight(&operators[i])
		}
		if w, ok := operators[i].Apply(rng, c.Warrior, mate); ok {
			c.Warrior, c.Operators = w, append(c.Operators, operators[i].Name)
			return true
		}
	}
	return false
}
