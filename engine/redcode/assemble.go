package redcode

import (
	"errors"
	"slices"
	"strings"

	"brood/engine"
	"brood/engine/internal/source"
)

// A misfit is an error that other rules might not give.
type misfit struct{ *engine.SyntaxError }

// Parse implements [engine.Game]. It assembles what pMARS does, to the same code.
func (g *Game) Parse(src []byte) (engine.Entrant, error) {
	file, err := source.Lines(src)
	if err != nil {
		return engine.Entrant{}, err
	}
	file = body(file)
	lines := scanLines(file)
	a := newAssembler(g.rules)
	w, err := a.assemble(lines)
	if m, ok := errors.AsType[misfit](err); ok {
		var fitting []string
		for _, hill := range hills() {
			if _, err := newAssembler(hill).assemble(lines); err == nil && hill.Hill == g.rules.Hill {
				fitting = append(fitting, hill.Hill+" with its usual rules")
			} else if err == nil {
				fitting = append(fitting, hill.Hill)
			}
		}
		if m.Remedy, err = "it fits none of the standard games", m.SyntaxError; len(fitting) > 0 {
			m.Remedy = "it fits the game " + strings.Join(fitting, " or ")
		}
	}
	if err != nil {
		return engine.Entrant{}, err
	}
	e := source.Describe(file)
	e.Warrior, e.Warnings = w, a.warnings
	return e, nil
}

// assemble is the second pass, in which every label is known.
func (a *assembler) assemble(lines []line) (*Warrior, error) {
	r := a.rules
	if err := a.block(lines, 0); err != nil {
		return nil, err
	}
	var code []Instruction
	var entry int
	var pin *int64
	for _, s := range a.statements {
		if op, ok := opcodeOf(s.head); ok {
			if len(code) == r.Length {
				return nil, misfit{s.head.errorf("", "the warrior has %d instructions, and the limit is %d", a.address, r.Length)}
			}
			in, err := a.instruction(op, s)
			if err != nil {
				return nil, err
			}
			code = append(code, in)
			continue
		}
		if len(s.rest) == 0 {
			continue
		}
		v, err := a.value(s.head, s.rest, s.address, 0)
		switch {
		case err != nil:
			return nil, err
		case r.ICWS88 && !s.head.is("end"):
			return nil, misfit{s.head.errorf("", "ICWS'88 has no %s", s.head.text)}
		case s.head.is("pin"):
			pin = &v
		case s.head.is("org") || entry == 0:
			if entry = a.field(v); entry >= max(a.address, 1) {
				a.warn(s.head.errorf("name one of its lines", "the warrior begins outside its own code"))
			}
		}
	}
	if len(code) == 0 {
		return nil, token{line: 1, column: 1}.errorf("write at least one, such as: mov 0, 1", "the warrior has no instructions")
	}
	return r.warrior(code, entry, pin), nil
}

func (a *assembler) field(v int64) int { return a.rules.Wrap(int(v % int64(a.rules.Core))) }

func (a *assembler) instruction(op Opcode, s statement) (in Instruction, err error) {
	in.Op = op
	rest, modifier := s.rest, -1
	if len(rest) > 0 && rest[0].is(".") {
		if len(rest) > 1 {
			modifier = slices.IndexFunc(modifiers, rest[1].is)
		}
		if modifier < 0 {
			return in, rest[0].errorf("use one of .a .b .ab .ba .f .x .i", "no modifier follows the dot")
		}
		rest = rest[2:]
	}
	if rest, err = a.substitute(rest, s.address, 0); err != nil {
		return in, err
	}

	operands := []line{rest}
	if comma := slices.IndexFunc(rest, func(t token) bool { return t.is(",") }); comma >= 0 {
		operands = []line{rest[:comma], rest[comma+1:]}
	}
	for side, operand := range operands {
		at := s.head
		if len(operand) > 0 && operand[0].kind == sign && strings.Contains(modes, operand[0].text) {
			at, in.Modes[side], operand = operand[0], Mode(strings.Index(modes, operand[0].text)), operand[1:]
		}
		v, err := a.value(at, operand, s.address, s.address)
		if err != nil {
			return in, err
		}
		in.Fields[side] = a.field(v)
	}
	switch {
	case len(operands) == 2 || op == JMP || op == SPL || op == NOP:
	case op == DAT:
		in.Modes, in.Fields = [2]Mode{Immediate, in.Modes[0]}, [2]int{0, in.Fields[0]}
	default:
		return in, s.head.errorf("add a comma and the B operand", "%s needs two operands", s.head.text)
	}

	in.Modifier = in.Standard()
	if err = a.rules.Legal(in); modifier >= 0 {
		if in.Modifier = Modifier(modifier); a.rules.ICWS88 {
			err = errNoModifiers
		}
	}
	if err != nil {
		return in, misfit{s.head.errorf("", "%v", err)}
	}
	return in, nil
}
