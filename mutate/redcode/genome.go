package redcode

import (
	"math/rand/v2"
	"slices"

	"brood/engine/redcode"
)

// A genome is a child in the making.
type genome struct {
	redcode.Rules
	rng        *rand.Rand
	code, mate []redcode.Instruction
	entry      int
}

func (g *genome) oneIn(n int) bool { return g.rng.IntN(n) == 0 }

func oneOf[T any](g *genome, choices ...T) T { return choices[g.rng.IntN(len(choices))] }

func (g *genome) anyLine() int { return g.rng.IntN(len(g.code)) }

// anyOperand draws a line, and one of its two sides.
func (g *genome) anyOperand() (line, side int) { return g.anyLine(), g.rng.IntN(2) }

// step draws a change that is not 0. It is 1 or -1 a third of the time, and may be
// as large as an eighth of the core.
func (g *genome) step() int {
	size := 1
	for limit := 3; limit <= max(g.Core/8, 3) && !g.oneIn(3); limit *= 3 {
		size = limit/3 + 1 + g.rng.IntN(limit-limit/3)
	}
	return oneOf(g, size, -size)
}

// nearby draws a field that leads from a line to one of the warrior's, or just past it.
func (g *genome) nearby(line int) int {
	return g.Wrap(min(max(line-4+g.rng.IntN(9), -1), len(g.code)+1) - line)
}

func (g *genome) randomField(line int) int {
	if g.oneIn(2) {
		return g.nearby(line)
	}
	return g.rng.IntN(g.Core)
}

func (g *genome) order() []int {
	order := make([]int, len(g.code))
	for i := range order {
		order[i] = i
	}
	return order
}

// arrange puts the lines in order, where a negative number stands for an empty
// one. The entry and each field that led to a line of the warrior follow that
// line, or the next if it is gone. If the length stays, so do far targets.
func (g *genome) arrange(order []int) {
	moved := func(line int) int {
		for ; line < len(g.code); line++ {
			if i := slices.Index(order, line); i >= 0 {
				return i
			}
		}
		return len(order)
	}
	code := make([]redcode.Instruction, len(order))
	for to, from := range order {
		if from < 0 {
			continue
		}
		code[to] = g.code[from]
		for side, field := range code[to].Fields {
			switch target := from + g.Signed(field); {
			case code[to].Modes[side] == redcode.Immediate || target == from:
			case 0 <= target && target <= len(g.code):
				code[to].Fields[side] = g.Wrap(moved(target) - to)
			case len(order) == len(g.code):
				code[to].Fields[side] = g.Wrap(target - to)
			}
		}
	}
	g.code, g.entry = code, min(moved(g.entry), max(len(order)-1, 0))
}
