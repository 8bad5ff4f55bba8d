package timecore

import (
	"math/rand/v2"

	"brood/engine"
	"brood/engine/timecore"
	"brood/mutate"
	"brood/mutate/internal/ring"
)

// Every constant is a cell of its own, so most useful edits add a Data with the line that uses it.

var edits = []ring.Edit[instruction]{
	{Operator: mutate.Operator{Name: "change-data", Weight: 70}, Change: changeData},
	{Operator: mutate.Operator{Name: "change-opcode", Weight: 15}, Change: func(g *genome) { g.Code[g.AnyLine()].Op = randomOpcode(g) }},
	{Operator: mutate.Operator{Name: "toggle-indirect", Weight: 15}, Change: toggleIndirect},
	{Operator: mutate.Operator{Name: "add-stride", Weight: 20, Structural: true}, Change: func(g *genome) { addStride(g, g.AnyLine()) }},
	{Operator: mutate.Operator{Name: "add-trip", Weight: 20, Structural: true}, Change: addTrip},
}

func data(n int) instruction { return instruction{Op: timecore.Data, Fields: [3]int{n}} }

// amount draws a number either side of 0, of any order of size up to half the core.
func amount(g *genome) int {
	n := 1 + g.IntN(max(g.Core/2>>g.IntN(10), 1))
	return ring.OneOf(g, n, -n)
}

func changeData(g *genome) {
	if in := &g.Code[g.AnyLine()]; in.Op == timecore.Data {
		in.Fields[0] = ring.OneOf(g, amount(g), in.Fields[0]+amount(g), g.Nearest(g.IntN(g.Core)))
	}
}

func toggleIndirect(g *genome) {
	line, side := g.AnyOperand()
	g.Code[line].Indirect[side] = !g.Code[line].Indirect[side]
}

// addStride puts in lines that move a pointer on, and write where it leads or look there first.
func addStride(g *genome, at int) {
	lines := ring.OneOf(g, 2, 2, 3)
	g.Insert(at, make([]instruction, lines)...)
	step := len(g.Code) - at // Its Data come last.
	g.Code = append(g.Code, data(g.Nearest(g.IntN(g.Core))), data(g.Nearest(g.IntN(g.Core))))
	g.Code[at] = instruction{Op: timecore.Add, Fields: [3]int{step, step + 1, step + 1}}
	g.Code[at+lines-1] = instruction{Op: timecore.Cp, Indirect: [3]bool{1: true}, Fields: [3]int{step - lines + 1, step - lines + 2}}
	if lines == 3 {
		g.Code[at+1] = instruction{Op: timecore.IfDat, Indirect: [3]bool{true}, Fields: [3]int{step, -1, 1}}
	}
}

// addTrip sends a thread through time, or makes a copy go through time.
func addTrip(g *genome) {
	at := g.AnyLine()
	if in := &g.Code[at]; in.Op == timecore.Cp && g.OneIn(2) {
		in.Op, in.Fields[2] = timecore.Cpt, len(g.Code)-at
	} else {
		g.Insert(at, instruction{Op: timecore.Back, Fields: [3]int{len(g.Code) + 1 - at}})
	}
	g.Code = append(g.Code, data(amount(g)))
}

func randomOpcode(g *genome) timecore.Opcode {
	return ring.OneOf(g, timecore.Opcode(g.IntN(20)), timecore.Opcode(g.IntN(20)), timecore.Cp, timecore.Data)
}

func randomInstruction(g *genome, line int) instruction {
	in := instruction{Op: randomOpcode(g)}
	if in.Op == timecore.Data {
		return data(amount(g))
	}
	for side := range in.Op.Operands() {
		in.Indirect[side], in.Fields[side] = g.OneIn(4), g.NearOrFar(line)
	}
	return in
}

// Random returns a loop, which most often has a stride in it.
func (s *genetics) Random(rng *rand.Rand) engine.Warrior {
	g := s.Blank(rng, 1+rng.IntN(4))
	for i := range g.Code {
		g.Code[i] = randomInstruction(g, i)
	}
	last := len(g.Code) - 1
	if g.Code[last] = (instruction{Op: timecore.Goto}); !g.OneIn(3) {
		addStride(g, g.AnyLine())
		last = len(g.Code) - 3
	}
	g.Code[last].Fields[0] = -last
	w, _ := s.Write(g.Code[:min(len(g.Code), s.Length)], 0) // It tidies each instruction.
	return w
}
