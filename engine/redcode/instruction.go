package redcode

import (
	"errors"
	"fmt"
	"strconv"
)

// An Opcode says what an instruction does.
type Opcode uint8

// The opcodes. Those up to SLT are in ICWS'88. CMP does what SEQ does, but a
// comparison of whole cells tells them apart.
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
	SLT
	SEQ
	SNE
	MUL
	DIV
	MOD
	NOP
	LDP
	STP
)

var opcodes = []string{"dat", "mov", "add", "sub", "jmp", "jmz", "jmn", "djn", "cmp", "spl", "slt", "seq", "sne", "mul", "div", "mod", "nop", "ldp", "stp"}

// A Modifier says which fields an instruction works on.
type Modifier uint8

// The modifiers.
const (
	F  Modifier = iota // both, each to its like
	A                  // A to A
	B                  // B to B
	AB                 // A to B
	BA                 // B to A
	X                  // both, crossed
	I                  // whole cells
)

var modifiers = []string{"f", "a", "b", "ab", "ba", "x", "i"}

// A Mode says how a field leads to a cell.
type Mode uint8

// The modes. Those up to PredecrementB are in ICWS'88.
const (
	Direct         Mode = iota // $
	Immediate                  // #
	IndirectB                  // @
	PredecrementB              // <
	PostincrementB             // >
	IndirectA                  // *
	PredecrementA              // {
	PostincrementA             // }
)

const modes = "$#@<>*{}"

// An Instruction is one cell of the core. Its zero value is an empty cell.
type Instruction struct {
	Op       Opcode
	Modifier Modifier
	// Modes and Fields are A's, then B's. A field is from 0 up to the core's size.
	Modes  [2]Mode
	Fields [2]int
}

// Standard returns the modifier that the instruction has if none is written.
func (in Instruction) Standard() Modifier {
	a, b := in.Modes[0] == Immediate, in.Modes[1] == Immediate
	switch in.Op {
	case DAT, NOP:
		return F
	case JMP, JMZ, JMN, DJN, SPL:
		return B
	}
	switch {
	case a:
		return AB
	case b, in.Op == SLT, in.Op == LDP, in.Op == STP:
		return B
	case in.Op == MOV, in.Op == CMP, in.Op == SEQ, in.Op == SNE:
		return I
	}
	return F
}

// Legal reports why an instruction may not be written under these rules.
func (r Rules) Legal(in Instruction) error {
	a, b := in.Modes[0], in.Modes[1]
	data := func(m Mode) bool { return m == Immediate || m == PredecrementB }
	switch {
	case in.Op > STP || in.Modifier > I || max(a, b) > PostincrementA ||
		min(in.Fields[0], in.Fields[1]) < 0 || max(in.Fields[0], in.Fields[1]) >= r.Core:
		return errors.New("the instruction is malformed")
	case !r.ICWS88:
		return nil
	case in.Op > SLT:
		return fmt.Errorf("ICWS'88 has no %s", opcodes[in.Op])
	case max(a, b) > PredecrementB:
		return fmt.Errorf("ICWS'88 has no mode %c", modes[max(a, b)])
	case in.Modifier != in.Standard():
		return errNoModifiers
	case in.Op == DAT && (!data(a) || !data(b)):
		return errors.New("in ICWS'88 the operands of dat must be # or <")
	case b == Immediate && (in.Op == MOV || in.Op == ADD || in.Op == SUB || in.Op == CMP):
		return fmt.Errorf("in ICWS'88 the B operand of %s cannot be #", opcodes[in.Op])
	case a == Immediate && in.Standard() == B:
		return fmt.Errorf("in ICWS'88 the A operand of %s cannot be #", opcodes[in.Op])
	}
	return nil
}

var errNoModifiers = errors.New("ICWS'88 has no modifiers")

func (r Rules) appendInstruction(text []byte, in Instruction) []byte {
	if text = append(text, opcodes[in.Op]...); !r.ICWS88 {
		text = append(append(text, '.'), modifiers[in.Modifier]...)
	}
	text = strconv.AppendInt(append(text, ' ', modes[in.Modes[0]]), int64(r.Nearest(in.Fields[0])), 10)
	return strconv.AppendInt(append(text, ',', ' ', modes[in.Modes[1]]), int64(r.Nearest(in.Fields[1])), 10)
}
