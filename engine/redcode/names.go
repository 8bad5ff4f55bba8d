package redcode

import (
	"slices"
	"strconv"
)

// The names that a labelled source gets where its model has none.

// invented returns an operand that has no expression to inherit: a label, the name of a new EQU, or a number as small as 0 or 1.
func (d *draft) invented(at, side int) string {
	l := d.lines[at]
	n := d.Nearest(l.Fields[side])
	switch splitsInStep := l.Op == SPL && l.Modes[side] == Direct && (n == 1 || n == 2); {
	case n == 0 || splitsInStep:
		return strconv.Itoa(n)
	case d.pointsAtCode(at, side):
		return d.labelOf(at + n)
	case n == 1 || n == -1:
		return strconv.Itoa(n)
	}
	// The same large number is likely to be there for the same reason, and so is one that a line repeats from the line before.
	for _, e := range d.equs {
		repeated := at > 0 && d.lines[at-1].operands[side] == e.name && d.lines[at-1].Instruction == l.Instruction
		if e.text == strconv.Itoa(n) && e.line == 0 && (repeated || max(n, -n) > d.Core/4 && d.Core > 1000 || side == 1 && l.operands[0] == e.name) {
			return e.name
		}
	}
	name := d.freeName(numberName(l.Instruction, side))
	d.equs = append(d.equs, equ{name: name, text: strconv.Itoa(n)})
	return name
}

// numberName says what an operand's number is for.
func numberName(in Instruction, side int) string {
	jumps := in.Op == JMP || in.Op == JMZ || in.Op == JMN || in.Op == DJN || in.Op == SPL
	switch immediate := in.Modes[side] == Immediate; {
	case in.Op == DJN && side == 1 && immediate:
		return "count"
	case in.Op == DJN && side == 1:
		return "stream"
	case (in.Op == ADD || in.Op == SUB) && side == 0 && immediate:
		return "step"
	case immediate || in.Op == DAT:
		return "value"
	case jumps && side == 0, in.Op == SPL && in.Modes[0] == IndirectB && in.Fields[0] == 0:
		return "away"
	case in.Op == JMP || in.Op == SPL || in.Op == NOP:
		return "spoil"
	case jumps || in.Op == CMP || in.Op == SEQ || in.Op == SNE || in.Op == SLT:
		return "look"
	case side == 0:
		return "from"
	}
	return "aim"
}

// labelOf returns a line's label, and gives it one if it has none.
func (d *draft) labelOf(at int) string {
	own, used := labelsAt(d.labels, at), d.used()
	if i := slices.IndexFunc(own, func(name string) bool { return used[name] || d.wanted[name] }); i >= 0 {
		return own[i]
	} else if len(own) > 0 {
		return own[0]
	}
	name := d.freeName(d.lineName(at))
	d.labels[name] = at
	return name
}

// lineName says what others do with a line.
func (d *draft) lineName(at int) string {
	goesThere := func(from Instruction, side int) bool {
		return side == 0 && from.Modes[side] == Direct && numberName(from, side) == "away"
	}
	switch l := d.lines[at]; {
	case at == d.warrior.entry:
		return "start"
	case l.Op == SPL && l.Modes[0] == IndirectB && l.Fields[0] == 0:
		return "silk"
	case d.isPointedAt(at, goesThere):
		return "loop"
	case d.isPointedAt(at, func(from Instruction, side int) bool { return from.Modes[side] != Direct }):
		return "ptr"
	case d.isPointedAt(at, func(from Instruction, side int) bool { return from.Op == MOV && side == 0 }):
		return "bomb"
	}
	return "line"
}

// freeName returns a word, with a number after it if the source has that name already.
func (d *draft) freeName(word string) string {
	for name, n := word, 2; ; name, n = word+strconv.Itoa(n), n+1 {
		if _, isLabel := d.labels[name]; !isLabel && !slices.ContainsFunc(d.equs, func(e equ) bool { return e.name == name }) {
			return name
		}
	}
}
