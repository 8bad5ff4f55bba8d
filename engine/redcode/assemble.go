package redcode

import (
	"errors"
	"slices"
	"strings"

	"brood/engine"
	"brood/engine/internal/source"
)

// Parse implements [engine.Game]. It assembles what pMARS does, to the same code.
func (g *Game) Parse(src []byte) (engine.Entrant, error) { return g.parse(src, newAssembler(g.rules)) }

func (g *Game) parse(src []byte, a *assembler) (engine.Entrant, error) {
	file, err := source.Lines(src)
	if err != nil {
		return engine.Entrant{}, err
	}
	before, body, after := split(file)
	lines, swallowed := scanLines(body, true)
	a.marks = source.FindMarks(body)
	w, err := a.assemble(lines)
	if err != nil {
		mistakes, _ := errors.AsType[*engine.SyntaxError](err)
		g.suggestHills(mistakes, lines)
		return engine.Entrant{}, err
	}
	if swallowed != nil {
		a.warnOfSwallowedLine(w, body, *swallowed)
	}
	a.warnOfOtherWarriors(before, after)
	a.warnOfLongLines(body)

	e := source.Describe(body)
	e.Warrior = w
	a.marks.Fill(&e)
	e.Warnings = append(e.Warnings, a.warnings...)
	slices.SortFunc(e.Warnings, source.ByPosition)
	return e, nil
}

// Assemble is [Game.Parse] for text that a program wrote, in which an ;assert may stand anywhere. It takes no time over hints.
func (g *Game) Assemble(text string) (*Warrior, error) {
	file, _ := source.Lines([]byte(text))
	lines, _ := scanLines(file, true)
	a := newAssembler(g.rules)
	w, err := a.assemble(lines)
	if err != nil {
		return nil, err
	}
	return w, a.assertPostponed()
}

// assemble runs both passes. In the second, every label is known.
func (a *assembler) assemble(lines []line) (*Warrior, error) {
	if err := a.block(lines, 0); err != nil {
		a.fail(err)
		return nil, a.mistakes.Err()
	}
	code := make([]Instruction, 0, min(a.address, a.rules.Length))
	for _, s := range a.statements {
		if a.mistakes.Full() || a.work > maxWork && a.mistakes.Err() != nil {
			break
		}
		var err error
		switch op, isInstruction := opcodeOf(s.head); {
		case !isInstruction:
			err = a.directive(s)
		case s.address == a.rules.Length:
			err = s.head.misfitf("the warrior has %d instructions, and the limit is %d", a.address, a.rules.Length)
		default:
			var in Instruction
			in, err = a.instruction(op, s)
			code = append(code, in)
		}
		if err != nil {
			a.fail(err)
		}
	}
	if err := a.mistakes.Err(); err != nil {
		return nil, err
	}
	if len(code) == 0 {
		return nil, token{line: 1, column: 1}.errorf("write at least one, such as: mov 0, 1", "the warrior has no instructions")
	}
	return a.rules.warrior(code, a.entry, a.pin), nil
}

// directive carries out an ORG, END or PIN.
func (a *assembler) directive(s statement) error {
	if len(s.rest) == 0 {
		return nil
	}
	v, err := a.value(s.head, s.rest, s.address, 0)
	switch {
	case err != nil:
		return err
	case a.rules.ICWS88 && !s.head.is("end"):
		return s.head.misfitf("ICWS'88 has no %s", s.head.text)
	case s.head.is("pin"):
		a.pin = &v
	case s.head.is("org") || a.entry == 0:
		a.entry = a.field(v)
		if a.entry >= max(a.address, 1) {
			a.warn(s.head, "name one of its lines", "the warrior begins outside its own code")
		}
	}
	return nil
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
	a.met = a.met[:0]
	if rest, err = a.substitute(rest, s.address); err != nil {
		return in, err
	}
	a.keepIfMet(s.address)

	operands := []line{rest}
	if comma := slices.IndexFunc(rest, func(t token) bool { return t.is(",") }); comma >= 0 {
		operands = []line{rest[:comma], rest[comma+1:]}
	}
	for side, operand := range operands {
		at := s.head
		if len(operand) > 0 && operand[0].kind == sign && strings.Contains(modes, operand[0].text) {
			at, in.Modes[side], operand = operand[0], Mode(strings.Index(modes, operand[0].text)), operand[1:]
		}
		v, err := a.evaluate(at, operand, s.address)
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
		return in, s.head.errorf("write an A and a B operand, with a comma between them", "%s needs two operands", s.head.text)
	}

	in.Modifier = in.Standard()
	if err = a.rules.Legal(in); modifier >= 0 {
		if in.Modifier = Modifier(modifier); a.rules.ICWS88 {
			err = errNoModifiers
		}
	}
	if err != nil {
		return in, s.head.misfitf("%v", err)
	}
	return in, nil
}
