package cw1989

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"brood/engine"
)

// An Opcode says what an instruction does.
type Opcode uint8

// The opcodes.
const (
	DAT Opcode = iota
	MOV
	ADD
	SUB
	JMP
	JMZ
	JMN
	DJN
	CMP
	SPL
)

var opcodes = []string{"dat", "mov", "add", "sub", "jmp", "jmz", "jmn", "djn", "cmp", "spl"}

// Operands is 1 or 2. A single one is held in B.
func (op Opcode) Operands() int {
	if op == DAT || op == JMP || op == SPL {
		return 1
	}
	return 2
}

// A Mode says how a field leads to a cell.
type Mode uint8

// The modes.
const (
	Immediate Mode = iota // #
	Direct
	Indirect // @
)

// An Instruction is one cell of the core. Its zero value is an empty cell.
type Instruction struct {
	Op Opcode
	// Modes and Fields are A's, then B's. A field is from 0 up to the core's size, and
	// an operand that is not used is #0.
	Modes  [2]Mode
	Fields [2]int
}

func (g *Game) spell(in Instruction) string {
	text := opcodes[in.Op]
	for side := 2 - in.Op.Operands(); side < 2; side++ {
		text += []string{" #", " ", " @"}[in.Modes[side]] + strconv.Itoa(g.rules.Nearest(in.Fields[side]))
	}
	return text
}

// A Warrior is assembled code, for one size of core. It implements [engine.Warrior].
type Warrior struct {
	code  []Instruction
	entry int
	text  string
}

// NewWarrior returns the warrior that begins at code[entry], if it is legal. It keeps
// the code, so the caller must not change it afterwards.
func (g *Game) NewWarrior(code []Instruction, entry int) (*Warrior, error) {
	if len(code) > g.rules.Length || entry < 0 || entry >= len(code) {
		return nil, fmt.Errorf("a warrior has 1 to %d instructions, and begins at one of them", g.rules.Length)
	}
	lines := make([]string, len(code))
	for i, in := range code {
		if in.Op > SPL || slices.Max(in.Modes[:]) > Indirect || slices.Min(in.Fields[:]) < 0 || slices.Max(in.Fields[:]) >= g.rules.Core ||
			in.Op.Operands() == 1 && (in.Modes[0] != Immediate || in.Fields[0] != 0) {
			return nil, fmt.Errorf("instruction %d is malformed", i+1)
		}
		lines[i] = g.spell(in)
	}
	lines[entry] = "start: " + lines[entry]
	return &Warrior{code, entry, strings.Join(lines, "\n")}, nil
}

// Code returns a copy of the instructions, and the index of the first to run.
func (w *Warrior) Code() ([]Instruction, int) { return slices.Clone(w.code), w.entry }

// String returns an instruction a line, with numbers for all labels but start.
func (w *Warrior) String() string { return w.text }

// Size counts the instructions.
func (w *Warrior) Size() int { return len(w.code) }

// List implements [engine.Lister]. Each line's address is in a comment, so that it reads back.
func (*Game) List(w engine.Warrior) string {
	lines := strings.Split(w.String(), "\n")
	for address, line := range lines {
		if !strings.HasPrefix(line, "start:") {
			line = "       " + line
		}
		lines[address] = fmt.Sprintf("%-25s ; %d", line, address)
	}
	return strings.Join(lines, "\n")
}
