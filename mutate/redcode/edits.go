package redcode

import (
	"slices"

	"brood/engine/redcode"
	"brood/mutate"
	"brood/mutate/internal/ring"
)

func (s *genetics) edits() []edit {
	row := func(op mutate.Operator, change func(*genome)) edit { return edit{Operator: op, Change: change} }
	structural := []edit{
		row(mutate.Operator{Name: "redraw-operand", Weight: 30, Structural: true}, s.redrawOperand),
		row(mutate.Operator{Name: "aim-pointer", Weight: 30, Structural: true}, s.aimPointer),
		row(mutate.Operator{Name: "trade-operands", Weight: 15, Structural: true}, tradeOperands),
		row(mutate.Operator{Name: "close-loop", Weight: 6, Structural: true}, s.closeLoop),
	}
	if s.roomForSilk() {
		structural = append(structural, row(mutate.Operator{Name: "add-silk", Weight: 10, Structural: true}, addSilk))
	}
	return slices.Concat(ring.FieldEdits[instruction](), []edit{
		row(mutate.Operator{Name: "change-opcode", Weight: 15}, s.changeOpcode),
		row(mutate.Operator{Name: "change-modifier", Weight: 12}, changeModifier),
		row(mutate.Operator{Name: "change-mode", Weight: 50}, s.changeMode),
		row(mutate.Operator{Name: "swap-operands", Weight: 4}, swapOperands),
		ring.MoveEntry[instruction](),
	}, ring.LineEdits[instruction](), structural, ring.RunEdits[instruction](), []edit{
		row(mutate.Operator{Name: "cross-operands", Weight: 50, Crosses: true}, crossOperands),
	})
}

func (s *genetics) changeOpcode(g *genome) {
	in := &g.Code[g.AnyLine()]
	if op := s.randomOpcode(g); op != in.Op {
		in.Op = op
		in.Modifier = ring.OneOf(g, in.Modifier, s.usualModifier(g, *in))
	}
}

func changeModifier(g *genome) {
	if in := &g.Code[g.AnyLine()]; !ignoresModifier(in.Op) {
		in.Modifier = randomModifier(g)
	}
}

func (s *genetics) changeMode(g *genome) {
	line, side := g.AnyOperand()
	g.Code[line].Modes[side] = s.randomMode(g)
}

func swapOperands(g *genome) {
	in := &g.Code[g.AnyLine()]
	slices.Reverse(in.Modes[:])
	slices.Reverse(in.Fields[:])
}

func (s *genetics) redrawOperand(g *genome) {
	line, side := g.AnyOperand()
	g.Code[line].Modes[side], g.Code[line].Fields[side] = s.randomMode(g), g.NearOrFar(line)
}

// aimPointer makes an operand go through a field of a line nearby, and may redraw that field.
func (s *genetics) aimPointer(g *genome) {
	line, side := g.AnyOperand()
	mode, pointer := s.randomMode(g), min(max(line-4+g.IntN(9), 0), len(g.Code)-1)
	for mode < redcode.IndirectB {
		mode = s.randomMode(g)
	}
	if field := map[bool]int{true: 0, false: 1}[mode >= redcode.IndirectA]; g.OneIn(2) {
		g.Code[pointer].Fields[field] = g.IntN(g.Core)
	}
	g.Code[line].Modes[side], g.Code[line].Fields[side] = mode, g.Wrap(pointer-line)
}

// tradeOperands exchanges two operands, each still leading where it did.
func tradeOperands(g *genome) {
	i, s := g.AnyOperand()
	j, t := g.AnyOperand()
	x, y := &g.Code[i], &g.Code[j]
	x.Modes[s], y.Modes[t] = y.Modes[t], x.Modes[s]
	x.Fields[s], y.Fields[t] = g.Wrap(y.Fields[t]+j-i), g.Wrap(x.Fields[s]+i-j)
}

// closeLoop makes a line jump back to an earlier one.
func (s *genetics) closeLoop(g *genome) { s.loopAt(g, ring.OneOf(g, len(g.Code)-1, g.AnyLine())) }

func (s *genetics) loopAt(g *genome, line int) {
	in := &g.Code[line]
	in.Op, in.Modes[0], in.Fields[0] = ring.OneOf(g, redcode.DJN, redcode.DJN, redcode.JMP), redcode.Direct, g.Wrap(-min(line, 1+g.IntN(4)))
	in.Modifier = s.usualModifier(g, *in)
}

// silk returns two lines with which n processes in step copy n lines, and run the copy.
func silk(g *genome) []instruction {
	back := g.Wrap(-1)
	return []instruction{
		{Op: redcode.SPL, Modifier: redcode.B, Modes: [2]redcode.Mode{redcode.IndirectB}, Fields: [2]int{0, g.IntN(g.Core)}},
		{Op: redcode.MOV, Modifier: redcode.I, Modes: [2]redcode.Mode{redcode.PostincrementA, redcode.PostincrementB}, Fields: [2]int{back, back}},
	}
}

func addSilk(g *genome) { g.Insert(g.AnyLine(), silk(g)...) }

// crossOperands takes about half of the operands of the mate's lines that have the same opcode.
func crossOperands(g *genome) {
	for i := range min(len(g.Code), len(g.Mate)) {
		for side := range 2 {
			if theirs := g.Mate[i]; theirs.Op == g.Code[i].Op && g.OneIn(2) {
				g.Code[i].Modes[side], g.Code[i].Fields[side] = theirs.Modes[side], theirs.Fields[side]
			}
		}
	}
}
