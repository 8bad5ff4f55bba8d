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
	mutate.Operator
	// apply edits the genome, which is the child's own. It reports false if it
	// found nothing to change. A result that is not valid is thrown away.
	apply func(g *genome) bool
}

var operators = []operator{
	{mutate.Operator{Name: "nudge-offset", Weight: 120}, nudgeOffset},
	{mutate.Operator{Name: "redraw-offset", Weight: 50}, redrawOffset},
	{mutate.Operator{Name: "negate-offset", Weight: 15}, negateOffset},
	{mutate.Operator{Name: "landmark-offset", Weight: 30}, landmarkOffset},

	{mutate.Operator{Name: "swap-function", Weight: 20}, swapFunction},
	{mutate.Operator{Name: "wrap-term", Weight: 40}, wrapTerm},
	{mutate.Operator{Name: "unwrap-term", Weight: 25}, unwrapTerm},
	{mutate.Operator{Name: "add-argument", Weight: 25}, addArgument},
	{mutate.Operator{Name: "drop-argument", Weight: 30}, dropArgument},

	{mutate.Operator{Name: "rename-variable", Weight: 12}, renameVariable},
	{mutate.Operator{Name: "number-to-variable", Weight: 15}, numberToVariable},
	{mutate.Operator{Name: "variable-to-number", Weight: 12}, variableToNumber},
	{mutate.Operator{Name: "toggle-capital", Weight: 8}, toggleCapital},

	{mutate.Operator{Name: "add-bang", Weight: 5}, addBang},
	{mutate.Operator{Name: "drop-bang", Weight: 5}, dropBang},

	{mutate.Operator{Name: "add-term", Weight: 15}, addTerm},
	{mutate.Operator{Name: "drop-term", Weight: 15}, dropTerm},
	{mutate.Operator{Name: "insert-line", Weight: 12}, plain(insertLine)},
	{mutate.Operator{Name: "insert-line-aimed", Weight: 12}, aimed(insertLine)},
	{mutate.Operator{Name: "delete-line", Weight: 15}, plain(deleteLine)},
	{mutate.Operator{Name: "delete-line-aimed", Weight: 15}, aimed(deleteLine)},
	{mutate.Operator{Name: "duplicate-line", Weight: 8}, plain(duplicateLine)},
	{mutate.Operator{Name: "duplicate-line-aimed", Weight: 8}, aimed(duplicateLine)},
	{mutate.Operator{Name: "swap-lines", Weight: 5}, plain(swapLines)},
	{mutate.Operator{Name: "swap-lines-aimed", Weight: 5}, aimed(swapLines)},

	{mutate.Operator{Name: "add-probe", Weight: 80, Structural: true}, addProbe},
	{mutate.Operator{Name: "move-probe", Weight: 80, Structural: true}, moveProbe},
	{mutate.Operator{Name: "repeat-argument", Weight: 60, Structural: true}, repeatArgument},
	{mutate.Operator{Name: "repeat-line", Weight: 20, Structural: true}, repeatLine},
	{mutate.Operator{Name: "move-together", Weight: 40, Structural: true}, moveTogether},
	{mutate.Operator{Name: "counting-loop", Weight: 20, Structural: true}, countingLoop},
	{mutate.Operator{Name: "opening-move", Weight: 15, Structural: true}, openingMove},
	{mutate.Operator{Name: "tidy", Weight: 20}, tidy},

	{mutate.Operator{Name: "cross-lines", Weight: 30, Crosses: true}, crossLines},
	{mutate.Operator{Name: "cross-terms", Weight: 30, Crosses: true}, crossTerms},
	{mutate.Operator{Name: "cross-subexpressions", Weight: 40, Crosses: true}, crossSubexpressions},
}

type genetics struct {
	game      *vna.Game
	maxTokens int
}

// New returns the genetics of warriors of at most maxTokens tokens.
func New(game *vna.Game, maxTokens int) (mutate.Genetics, error) {
	if maxTokens < 1 || maxTokens > vna.MaxTokens {
		return nil, &engine.RangeError{Name: "max-tokens", Value: maxTokens, Least: 1, Most: vna.MaxTokens}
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
		table[i] = op.Operator
		table[i].Apply = func(rng *rand.Rand, parent, mate engine.Warrior) (engine.Warrior, bool) {
			g := &genome{rng: rng, game: s.game, parent: parent.(*vna.Warrior), lines: parent.(*vna.Warrior).Lines()}
			if op.Crosses {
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
	}
	return table
}
