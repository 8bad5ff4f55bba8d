package redcode

import (
	"slices"

	"brood/engine/redcode"
)

func (g *genome) shift(line, side, by int) {
	g.code[line].Fields[side] = g.Wrap(g.code[line].Fields[side] + by)
}

func nudgeField(g *genome) {
	line, side := g.anyOperand()
	g.shift(line, side, g.step())
}

func redrawField(g *genome) {
	line, side := g.anyOperand()
	g.code[line].Fields[side] = g.rng.IntN(g.Core)
}

// stepField picks a stride that suits the core: one that reaches the next cell in
// a few hops, as an imp's does, or one that reaches every nth cell, as a bomber's.
func stepField(g *genome) {
	line, side := g.anyOperand()
	n := 2 + g.rng.IntN(9)
	g.code[line].Fields[side] = g.Wrap(oneOf(g, (g.rng.IntN(n)*g.Core+1)/n, n*g.rng.IntN(g.Core)))
}

func aimField(g *genome) {
	line, side := g.anyOperand()
	g.code[line].Fields[side] = g.nearby(line)
}

func changeOpcode(g *genome) {
	in := &g.code[g.anyLine()]
	if op := g.randomOpcode(); op != in.Op {
		in.Op = op
		in.Modifier = oneOf(g, in.Modifier, g.usualModifier(*in))
	}
}

func changeModifier(g *genome) {
	if in := &g.code[g.anyLine()]; !ignoresModifier(in.Op) {
		in.Modifier = g.randomModifier()
	}
}

func changeMode(g *genome) {
	line, side := g.anyOperand()
	g.code[line].Modes[side] = g.randomMode()
}

func swapOperands(g *genome) {
	in := &g.code[g.anyLine()]
	slices.Reverse(in.Modes[:])
	slices.Reverse(in.Fields[:])
}

func moveEntry(g *genome) { g.entry = g.anyLine() }

func replaceLine(g *genome) {
	line := g.anyLine()
	g.code[line] = g.randomInstruction(line)
}

// roomFor returns the order of lines, less any one if there is no room for another.
func (g *genome) roomFor() []int {
	order := g.order()
	if i := g.anyLine(); len(order) == g.Length {
		return slices.Delete(order, i, i+1)
	}
	return order
}

func insertLine(g *genome) {
	order := g.roomFor()
	at := g.rng.IntN(len(order) + 1)
	g.arrange(slices.Insert(order, at, -1))
	if g.code[at] = g.randomInstruction(at); g.entry == at+1 && g.oneIn(2) {
		g.entry = at
	}
}

func deleteLine(g *genome) { g.delete(g.anyLine()) }

func (g *genome) delete(line int) { g.arrange(slices.Delete(g.order(), line, line+1)) }

func duplicateLine(g *genome) {
	if order := g.roomFor(); len(order) > 0 {
		i := g.rng.IntN(len(order))
		g.arrange(slices.Insert(order, i, order[i]))
	}
}

func swapLines(g *genome) {
	order, i, entry := g.order(), g.anyLine(), g.entry
	j := oneOf(g, (i+1)%len(order), g.anyLine())
	order[i], order[j] = order[j], order[i]
	g.arrange(order)
	g.entry = entry
}

// moveTogether gives one step to the fields that lead to one place, or to two at random.
func moveTogether(g *genome) {
	line, side := g.anyOperand()
	by, target := oneOf(g, g.step(), g.rng.IntN(g.Core)), g.Wrap(line+g.code[line].Fields[side])
	moved := 0
	for i, in := range g.code {
		for s, field := range in.Fields {
			if g.Wrap(i+field) == target {
				g.shift(i, s, by)
				moved++
			}
		}
	}
	if moved == 1 {
		line, side = g.anyOperand()
		g.shift(line, side, oneOf(g, by, -by))
	}
}

// aimPointer makes an operand go through a field of a line nearby, and may redraw that field.
func aimPointer(g *genome) {
	line, side := g.anyOperand()
	mode, pointer := g.randomMode(), min(max(line-4+g.rng.IntN(9), 0), len(g.code)-1)
	for mode < redcode.IndirectB {
		mode = g.randomMode()
	}
	if field := map[bool]int{true: 0, false: 1}[mode >= redcode.IndirectA]; g.oneIn(2) {
		g.code[pointer].Fields[field] = g.rng.IntN(g.Core)
	}
	g.code[line].Modes[side], g.code[line].Fields[side] = mode, g.Wrap(pointer-line)
}

// tradeOperands exchanges two operands, each still leading where it did.
func tradeOperands(g *genome) {
	i, s := g.anyOperand()
	j, t := g.anyOperand()
	x, y := &g.code[i], &g.code[j]
	x.Modes[s], y.Modes[t] = y.Modes[t], x.Modes[s]
	x.Fields[s], y.Fields[t] = g.Wrap(y.Fields[t]+j-i), g.Wrap(x.Fields[s]+i-j)
}

// closeLoop makes a line jump back to an earlier one.
func closeLoop(g *genome) { g.loopAt(oneOf(g, len(g.code)-1, g.anyLine())) }

func (g *genome) loopAt(line int) {
	in := &g.code[line]
	in.Op, in.Modes[0], in.Fields[0] = oneOf(g, redcode.DJN, redcode.DJN, redcode.JMP), redcode.Direct, g.Wrap(-min(line, 1+g.rng.IntN(4)))
	in.Modifier = g.usualModifier(*in)
}

// silk returns two lines with which n processes in step copy n lines, and run the copy.
func (g *genome) silk() []redcode.Instruction {
	back := g.Wrap(-1)
	return []redcode.Instruction{
		{Op: redcode.SPL, Modifier: redcode.B, Modes: [2]redcode.Mode{redcode.IndirectB}, Fields: [2]int{0, g.rng.IntN(g.Core)}},
		{Op: redcode.MOV, Modifier: redcode.I, Modes: [2]redcode.Mode{redcode.PostincrementA, redcode.PostincrementB}, Fields: [2]int{back, back}},
	}
}

func addSilk(g *genome) {
	at := g.anyLine()
	g.arrange(slices.Insert(g.order(), at, -1, -1))
	copy(g.code[at:], g.silk())
}

func redrawOperand(g *genome) {
	line, side := g.anyOperand()
	g.code[line].Modes[side], g.code[line].Fields[side] = g.randomMode(), g.randomField(line)
}

// repeatLines follows a few lines with a copy of them, whose far fields are moved on.
func repeatLines(g *genome) {
	from, by := g.anyLine(), g.rng.IntN(g.Core)
	to := min(from+1+g.rng.IntN(4), len(g.code))
	copied := slices.Clone(g.code[from:to])
	g.arrange(slices.Insert(g.order(), to, slices.Repeat([]int{-1}, len(copied))...))
	for i, in := range copied {
		g.code[to+i] = in
		for side, field := range in.Fields {
			if near := g.Signed(field); max(near, -near) > len(g.code) {
				g.shift(to+i, side, by)
			}
		}
	}
}

// crossLines puts a run of the mate's lines over the warrior's, or between them.
func crossLines(g *genome) {
	from := g.rng.IntN(len(g.mate))
	genes := g.mate[from : from+1+g.rng.IntN(len(g.mate)-from)]
	at := oneOf(g, min(from, len(g.code)), g.rng.IntN(len(g.code)+1))
	if g.oneIn(2) && len(g.code)+len(genes) <= g.Length {
		g.arrange(slices.Insert(g.order(), at, slices.Repeat([]int{-1}, len(genes))...))
	}
	g.code = slices.Concat(g.code[:at], genes, g.code[min(at+len(genes), len(g.code)):])
	g.code = g.code[:min(len(g.code), g.Length)]
}

// crossOperands takes about half of the operands of the mate's lines that have the same opcode.
func crossOperands(g *genome) {
	for i := range min(len(g.code), len(g.mate)) {
		for side := range 2 {
			if theirs := g.mate[i]; theirs.Op == g.code[i].Op && g.oneIn(2) {
				g.code[i].Modes[side], g.code[i].Fields[side] = theirs.Modes[side], theirs.Fields[side]
			}
		}
	}
}
