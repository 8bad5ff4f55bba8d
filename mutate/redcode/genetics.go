// Package redcode holds the operators that breed Core War warriors.
package redcode

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"brood/engine"
	"brood/engine/redcode"
	"brood/mutate"
)

// A row's edit changes the genome, which is the child's own. A result that is
// the same, or not legal, is thrown away.
type row struct {
	mutate.Operator
	edit func(g *genome)
}

var operators = []row{
	{mutate.Operator{Name: "nudge-field", Weight: 55, Polishes: true}, nudgeField},
	{mutate.Operator{Name: "redraw-field", Weight: 70, Polishes: true}, redrawField},
	{mutate.Operator{Name: "step-field", Weight: 12, Polishes: true}, stepField},
	{mutate.Operator{Name: "aim-field", Weight: 15}, aimField},
	{mutate.Operator{Name: "change-opcode", Weight: 15}, changeOpcode},
	{mutate.Operator{Name: "change-modifier", Weight: 12}, changeModifier},
	{mutate.Operator{Name: "change-mode", Weight: 50}, changeMode},
	{mutate.Operator{Name: "swap-operands", Weight: 4}, swapOperands},
	{mutate.Operator{Name: "move-entry", Weight: 3}, moveEntry},

	{mutate.Operator{Name: "replace-line", Weight: 20}, replaceLine},
	{mutate.Operator{Name: "insert-line", Weight: 20}, insertLine},
	{mutate.Operator{Name: "delete-line", Weight: 15, Shrinks: true}, deleteLine},
	{mutate.Operator{Name: "duplicate-line", Weight: 12}, duplicateLine},
	{mutate.Operator{Name: "swap-lines", Weight: 10}, swapLines},

	{mutate.Operator{Name: "move-together", Weight: 30, Structural: true, Polishes: true}, moveTogether},
	{mutate.Operator{Name: "redraw-operand", Weight: 30, Structural: true}, redrawOperand},
	{mutate.Operator{Name: "aim-pointer", Weight: 30, Structural: true}, aimPointer},
	{mutate.Operator{Name: "trade-operands", Weight: 15, Structural: true}, tradeOperands},
	{mutate.Operator{Name: "close-loop", Weight: 6, Structural: true}, closeLoop},
	{mutate.Operator{Name: "add-silk", Weight: 10, Structural: true}, addSilk},
	{mutate.Operator{Name: "repeat-lines", Weight: 10, Structural: true}, repeatLines},

	{mutate.Operator{Name: "cross-lines", Weight: 50, Crosses: true}, crossLines},
	{mutate.Operator{Name: "cross-operands", Weight: 50, Crosses: true}, crossOperands},
}

type genetics struct {
	game  *redcode.Game
	rules redcode.Rules
}

// New returns the genetics of the game's warriors.
func New(game *redcode.Game) mutate.Genetics { return genetics{game, game.Rules()} }

func (s genetics) genomeOf(rng *rand.Rand, w engine.Warrior) *genome {
	g := &genome{Rules: s.rules, rng: rng}
	if w != nil {
		g.code, g.entry = w.(*redcode.Warrior).Code()
	}
	return g
}

// warrior finishes a genome.
func (s genetics) warrior(g *genome) (engine.Warrior, bool) {
	for i := range g.code {
		if s.rules.ICWS88 {
			g.code[i].Modifier = g.code[i].Standard()
		}
	}
	w, err := s.game.NewWarrior(g.code, g.entry)
	return w, err == nil
}

// changed finishes a genome that began as parent. It reports false if that is not legal,
// or has the same code. A child has no PIN, but that alone is no change.
func (s genetics) changed(g *genome, parent engine.Warrior) (engine.Warrior, bool) {
	child, ok := s.warrior(g)
	code, entry := parent.(*redcode.Warrior).Code()
	return child, ok && (entry != g.entry || !slices.Equal(code, g.code))
}

func (s genetics) Misfit(w engine.Warrior) error {
	switch code, entry := w.(*redcode.Warrior).Code(); {
	case entry >= len(code):
		return errors.New("it begins outside its own code")
	case !s.rules.PSpace && slices.ContainsFunc(code, func(in redcode.Instruction) bool { return in.Op >= redcode.LDP }):
		return fmt.Errorf("it has LDP or STP, which %s does not breed", s.rules.Hill)
	}
	return nil
}

func (s genetics) Operators() []mutate.Operator {
	table := make([]mutate.Operator, len(operators))
	for i, op := range operators {
		if table[i] = op.Operator; op.Name == "add-silk" && !s.roomForSilk() {
			table[i].Weight = 0
		}
		table[i].Apply = func(rng *rand.Rand, parent, mate engine.Warrior) (engine.Warrior, bool) {
			g := s.genomeOf(rng, parent)
			g.mate = s.genomeOf(rng, mate).code
			op.edit(g)
			return s.changed(g, parent)
		}
	}
	return table
}
