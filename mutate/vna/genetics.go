// Package vna holds the operators that breed VNA.4 warriors, token by token.
package vna

import (
	"fmt"
	"math/rand/v2"

	"brood/engine"
	"brood/engine/vna"
	"brood/mutate"
)

// An operator is a row of the table.
type operator struct {
	name       string
	weight     int
	crosses    bool
	shrinks    bool
	polishes   bool
	structural bool
	// apply edits the genome, which is the child's own. It reports false if it
	// found nothing to change. A result that is not valid is thrown away.
	apply func(g *genome) bool
}

var operators = []operator{
	{name: "nudge-offset", weight: 120, polishes: true, apply: nudgeOffset},
	{name: "redraw-offset", weight: 50, polishes: true, apply: redrawOffset},
	{name: "negate-offset", weight: 15, apply: negateOffset},
	{name: "landmark-offset", weight: 30, apply: landmarkOffset},

	{name: "swap-function", weight: 20, apply: swapFunction},
	{name: "wrap-term", weight: 40, apply: wrapTerm},
	{name: "unwrap-term", weight: 25, apply: unwrapTerm},
	{name: "add-argument", weight: 25, apply: addArgument},
	{name: "drop-argument", shrinks: true, weight: 30, apply: dropArgument},

	{name: "rename-variable", weight: 12, apply: renameVariable},
	{name: "number-to-variable", weight: 15, apply: numberToVariable},
	{name: "variable-to-number", weight: 12, apply: variableToNumber},
	{name: "toggle-capital", weight: 8, apply: toggleCapital},

	{name: "add-bang", weight: 5, apply: addBang},
	{name: "drop-bang", weight: 5, apply: dropBang},

	{name: "add-term", weight: 15, apply: addTerm},
	{name: "drop-term", weight: 15, apply: dropTerm},
	{name: "insert-line", weight: 12, apply: plain(insertLine)},
	{name: "insert-line-aimed", weight: 12, apply: aimed(insertLine)},
	{name: "delete-line", weight: 15, apply: plain(deleteLine)},
	{name: "delete-line-aimed", shrinks: true, weight: 15, apply: aimed(deleteLine)},
	{name: "duplicate-line", weight: 8, apply: plain(duplicateLine)},
	{name: "duplicate-line-aimed", weight: 8, apply: aimed(duplicateLine)},
	{name: "swap-lines", weight: 5, apply: plain(swapLines)},
	{name: "swap-lines-aimed", weight: 5, apply: aimed(swapLines)},

	{name: "add-probe", structural: true, weight: 80, apply: addProbe},
	{name: "move-probe", structural: true, polishes: true, weight: 80, apply: moveProbe},
	{name: "repeat-argument", structural: true, weight: 60, apply: repeatArgument},
	{name: "repeat-line", structural: true, weight: 20, apply: repeatLine},
	{name: "move-together", structural: true, weight: 40, polishes: true, apply: moveTogether},
	{name: "counting-loop", structural: true, weight: 20, apply: countingLoop},
	{name: "opening-move", structural: true, weight: 15, apply: openingMove},
	{name: "tidy", shrinks: true, weight: 20, apply: tidy},

	{name: "cross-lines", weight: 30, crosses: true, apply: crossLines},
	{name: "cross-terms", weight: 30, crosses: true, apply: crossTerms},
	{name: "cross-subexpressions", weight: 40, crosses: true, apply: crossSubexpressions},
}

type genetics struct {
	game      *vna.Game
	maxTokens int
}

// New returns the genetics of warriors of at most maxTokens tokens.
func New(game *vna.Game, maxTokens int) (mutate.Genetics, error) {
	if maxTokens < 1 || maxTokens > vna.MaxTokens {
		return nil, fmt.Errorf("max-tokens must be from 1 to %d, not %d", vna.MaxTokens, maxTokens)
	}
	return genetics{game, maxTokens}, nil
}

func (s genetics) Misfit(w engine.Warrior) error {
	if w.Size() > s.maxTokens {
		return fmt.Errorf("it has %d tokens, and max-tokens is %d", w.Size(), s.maxTokens)
	}
	return nil
}

func (s genetics) Operators() []mutate.Operator {
	table := make([]mutate.Operator, len(operators))
	for i, op := range operators {
		apply := func(rng *rand.Rand, parent, mate engine.Warrior) (engine.Warrior, bool) {
			g := &genome{rng: rng, game: s.game, parent: parent.(*vna.Warrior), lines: parent.(*vna.Warrior).Lines()}
			if op.crosses {
				g.mate = &genome{rng: rng, lines: mate.(*vna.Warrior).Lines()}
			}
			if !op.apply(g) {
				return nil, false
			}
			child, err := vna.NewWarrior(g.lines)
			if err != nil || child.Size() > s.maxTokens || child.String() == parent.String() {
				return nil, false
			}
			return child, true
		}
		table[i] = mutate.Operator{Name: op.name, Weight: op.weight, Crosses: op.crosses, Polishes: op.polishes, Shrinks: op.shrinks, Structural: op.structural, Apply: apply}
	}
	return table
}
