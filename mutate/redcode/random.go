package redcode

import (
	"math/rand/v2"
	"slices"

	"brood/engine"
	"brood/engine/redcode"
)

// roomForSilk reports whether the rules have its modes, and room for a replicator that does more than copy.
func (s genetics) roomForSilk() bool { return !s.rules.ICWS88 && s.rules.Length >= 10 }

func (s genetics) Random(rng *rand.Rand) engine.Warrior {
	g := s.genomeOf(rng, nil)
	longest := min(s.rules.Length, 8)
	g.code = make([]redcode.Instruction, 1+max(rng.IntN(longest), rng.IntN(longest), rng.IntN(longest)))
	for i := range g.code {
		g.code[i] = g.randomInstruction(i)
	}
	if s.roomForSilk() && g.oneIn(3) { // A replicator: each SPL 1 doubles the processes, and so the lines copied.
		double := redcode.Instruction{Op: redcode.SPL, Modifier: redcode.B, Fields: [2]int{1, 0}}
		g.code = slices.Concat(slices.Repeat([]redcode.Instruction{double}, 2+rng.IntN(2)), g.silk(), g.code[:min(len(g.code), 5)])
	} else if len(g.code) > 2 && !g.oneIn(4) { // Most warriors that live are a loop, which an SPL feeds.
		g.loopAt(len(g.code) - 1)
		line := rng.IntN(2)
		feed := &g.code[line]
		feed.Op, feed.Modifier, feed.Modes[0] = redcode.SPL, redcode.B, redcode.Immediate
		if s.rules.ICWS88 {
			feed.Modes[0], feed.Fields[0] = redcode.Direct, 0
		}
	}
	w, _ := s.warrior(g) // Each instruction is legal.
	return w
}

// randomOpcode favours those that most warriors are made of.
func (g *genome) randomOpcode() redcode.Opcode {
	last := redcode.NOP
	if g.ICWS88 {
		last = redcode.SLT
	} else if g.PSpace {
		last = redcode.STP
	}
	if g.oneIn(5) {
		return redcode.Opcode(g.rng.IntN(int(last) + 1))
	}
	return oneOf(g, redcode.MOV, redcode.MOV, redcode.MOV, redcode.MOV, redcode.MOV, redcode.MOV,
		redcode.SPL, redcode.SPL, redcode.SPL, redcode.DJN, redcode.DJN, redcode.JMP, redcode.ADD)
}

func (g *genome) randomMode() redcode.Mode {
	if g.ICWS88 {
		return redcode.Mode(g.rng.IntN(int(redcode.PredecrementB) + 1))
	}
	return redcode.Mode(g.rng.IntN(int(redcode.PostincrementA) + 1))
}

func (g *genome) randomModifier() redcode.Modifier {
	return redcode.Modifier(g.rng.IntN(int(redcode.I) + 1))
}

// jumps reports whether the A operand of op is where a process goes.
func jumps(op redcode.Opcode) bool {
	return slices.Contains([]redcode.Opcode{redcode.JMP, redcode.JMZ, redcode.JMN, redcode.DJN, redcode.SPL}, op)
}

// ignoresModifier reports whether op does the same under every modifier.
func ignoresModifier(op redcode.Opcode) bool {
	return op == redcode.DAT || op == redcode.JMP || op == redcode.SPL || op == redcode.NOP
}

// usualMode favours plain jumps, and elsewhere the modes that move a pointer.
func (g *genome) usualMode(op redcode.Opcode, side int) redcode.Mode {
	switch {
	case g.oneIn(2):
		return g.randomMode()
	case side == 0 && jumps(op):
		return oneOf(g, redcode.Direct, redcode.Immediate)
	case g.oneIn(4):
		return redcode.Direct
	case g.ICWS88:
		return redcode.PredecrementB
	}
	return oneOf(g, redcode.PredecrementA, redcode.PredecrementB, redcode.PostincrementA, redcode.PostincrementB)
}

// usualModifier favours whole cells.
func (g *genome) usualModifier(in redcode.Instruction) redcode.Modifier {
	switch {
	case g.ICWS88 || ignoresModifier(in.Op):
		return in.Standard()
	case in.Op == redcode.MOV && !g.oneIn(8):
		return redcode.I
	}
	return oneOf(g, in.Standard(), redcode.I, g.randomModifier())
}

func (g *genome) randomInstruction(line int) redcode.Instruction {
	for {
		in := redcode.Instruction{Op: g.randomOpcode()}
		for side := range 2 {
			in.Modes[side], in.Fields[side] = g.usualMode(in.Op, side), g.randomField(line)
		}
		in.Modifier = g.usualModifier(in)
		if g.Legal(in) == nil {
			return in
		}
	}
}
