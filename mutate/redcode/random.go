package redcode

import (
	"math/rand/v2"
	"slices"

	"brood/engine"
	"brood/engine/redcode"
	"brood/mutate/internal/ring"
)

// roomForSilk reports whether the rules have its modes, and room for a replicator that does more than copy.
func (s *genetics) roomForSilk() bool { return !s.rules.ICWS88 && s.rules.Length >= 10 }

func (s *genetics) Random(rng *rand.Rand) engine.Warrior {
	longest := min(s.rules.Length, 8)
	g := s.Blank(rng, 1+max(rng.IntN(longest), rng.IntN(longest), rng.IntN(longest)))
	for i := range g.Code {
		// With an LDP it would have to play whole matches, only to be dropped. Edits can add one.
		for g.Code[i] = s.randomInstruction(g, i); g.Code[i].Op == redcode.LDP; {
			g.Code[i] = s.randomInstruction(g, i)
		}
	}
	if s.roomForSilk() && g.OneIn(3) { // A replicator: each SPL 1 doubles the processes, and so the lines copied.
		double := instruction{Op: redcode.SPL, Modifier: redcode.B, Fields: [2]int{1, 0}}
		g.Code = slices.Concat(slices.Repeat([]instruction{double}, 2+rng.IntN(2)), silk(g), g.Code[:min(len(g.Code), 5)])
	} else if len(g.Code) > 2 && !g.OneIn(4) { // Most warriors that live are a loop, which an SPL feeds.
		s.loopAt(g, len(g.Code)-1)
		line := rng.IntN(2)
		feed := &g.Code[line]
		feed.Op, feed.Modifier, feed.Modes[0] = redcode.SPL, redcode.B, redcode.Immediate
		if s.rules.ICWS88 {
			feed.Modes[0], feed.Fields[0] = redcode.Direct, 0
		}
	}
	w, _ := s.Write(g.Code, 0) // Each instruction is legal.
	return w
}

// randomOpcode favours those that most warriors are made of.
func (s *genetics) randomOpcode(g *genome) redcode.Opcode {
	last := redcode.NOP
	if s.rules.ICWS88 {
		last = redcode.SLT
	} else if s.rules.PSpace {
		last = redcode.STP
	}
	if g.OneIn(5) {
		return redcode.Opcode(g.IntN(int(last) + 1))
	}
	return ring.OneOf(g, redcode.MOV, redcode.MOV, redcode.MOV, redcode.MOV, redcode.MOV, redcode.MOV,
		redcode.SPL, redcode.SPL, redcode.SPL, redcode.DJN, redcode.DJN, redcode.JMP, redcode.ADD)
}

func (s *genetics) randomMode(g *genome) redcode.Mode {
	if s.rules.ICWS88 {
		return redcode.Mode(g.IntN(int(redcode.PredecrementB) + 1))
	}
	return redcode.Mode(g.IntN(int(redcode.PostincrementA) + 1))
}

func randomModifier(g *genome) redcode.Modifier {
	return redcode.Modifier(g.IntN(int(redcode.I) + 1))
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
func (s *genetics) usualMode(g *genome, op redcode.Opcode, side int) redcode.Mode {
	switch {
	case g.OneIn(2):
		return s.randomMode(g)
	case side == 0 && jumps(op):
		return ring.OneOf(g, redcode.Direct, redcode.Immediate)
	case g.OneIn(4):
		return redcode.Direct
	case s.rules.ICWS88:
		return redcode.PredecrementB
	}
	return ring.OneOf(g, redcode.PredecrementA, redcode.PredecrementB, redcode.PostincrementA, redcode.PostincrementB)
}

// usualModifier favours whole cells.
func (s *genetics) usualModifier(g *genome, in instruction) redcode.Modifier {
	switch {
	case s.rules.ICWS88 || ignoresModifier(in.Op):
		return in.Standard()
	case in.Op == redcode.MOV && !g.OneIn(8):
		return redcode.I
	}
	return ring.OneOf(g, in.Standard(), redcode.I, randomModifier(g))
}

func (s *genetics) randomInstruction(g *genome, line int) instruction {
	for {
		in := instruction{Op: s.randomOpcode(g)}
		for side := range 2 {
			in.Modes[side], in.Fields[side] = s.usualMode(g, in.Op, side), g.NearOrFar(line)
		}
		in.Modifier = s.usualModifier(g, in)
		if s.rules.Legal(in) == nil {
			return in
		}
	}
}
