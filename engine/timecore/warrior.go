package timecore

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// An Opcode says what an instruction does.
type Opcode uint8

// The opcodes.
const (
	Data Opcode = iota
	Add
	Mult
	Div
	Mod
	Cp
	Goto
	If
	IfDat
	JmpIfEqu
	JmpIfNotEqu
	JmpIfSameType
	JmpIfGreater
	Function
	Call
	Back
	Cpt
	Rand
	CountThreads
	GiveEnergy
)

var opcodes = strings.Fields("Data Add Mult Div Mod Cp Goto If IfDat JmpIfEqu JmpIfNotEqu JmpIfSameType JmpIfGreater Function Call Back Cpt Rand CountThreads GiveEnergy")

// Operands is from 1 to 3.
func (op Opcode) Operands() int {
	switch op {
	case Data, Goto, Function, Back, Rand, GiveEnergy:
		return 1
	case Cp, Call, CountThreads:
		return 2
	}
	return 3
}

// An Instruction is one cell. Its zero value is an empty one.
type Instruction struct {
	Op Opcode
	// Fields are offsets from 0 up to the core's size, but for Data's, which is any
	// 32-bit number. An operand that is not used is a direct 0.
	Fields   [3]int
	Indirect [3]bool
}

func (g *Game) spell(c cell) string {
	text := append(make([]byte, 0, 32), opcodes[c.op()]...)
	for side := range c.op().Operands() {
		if side > 0 {
			text = append(text, ',')
		}
		if text = append(text, ' '); c.isIndirect(side) {
			text = append(text, '@')
		}
		n := int(c.value())
		if c.op() != Data {
			n = g.rules.Nearest(int(c.field(side)))
		}
		text = strconv.AppendInt(text, int64(n), 10)
	}
	return string(text)
}

// A Warrior is assembled code, for one size of core. It implements [engine.Warrior].
type Warrior struct {
	code  []Instruction
	cells []cell
	text  string
	// travels is set if it has an instruction that can.
	travels bool
}

// NewWarrior returns the warrior with that code, if it is legal. It keeps the code, so
// the caller must not change it afterwards.
func (g *Game) NewWarrior(code []Instruction) (*Warrior, error) {
	if len(code) < 1 || len(code) > g.rules.Length {
		return nil, fmt.Errorf("a warrior has 1 to %d instructions, not %d", g.rules.Length, len(code))
	}
	w, lines := &Warrior{code: code, cells: make([]cell, len(code))}, make([]string, len(code))
	for i, in := range code {
		c, legal := pack(in), in.Op <= GiveEnergy
		for side, n := range in.Fields {
			switch {
			case side >= in.Op.Operands():
				legal = legal && n == 0 && !in.Indirect[side]
			case in.Op == Data:
				legal = legal && n == int(int32(n)) && !in.Indirect[side]
			default:
				legal = legal && 0 <= n && n < g.rules.Core
			}
		}
		if !legal {
			return nil, fmt.Errorf("instruction %d is malformed", i+1)
		}
		w.cells[i], lines[i], w.travels = c, g.spell(c), w.travels || in.Op == Back || in.Op == Cpt
	}
	w.text = strings.Join(lines, "\n")
	return w, nil
}

// Code returns a copy of the instructions.
func (w *Warrior) Code() []Instruction { return slices.Clone(w.code) }

// String returns an instruction a line, with numbers for labels.
func (w *Warrior) String() string { return w.text }

// Size counts the instructions.
func (w *Warrior) Size() int { return len(w.code) }
