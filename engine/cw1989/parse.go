package cw1989

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"brood/engine"
	"brood/engine/internal/source"
)

const mostLabels = 100

var (
	betweenSpaces = regexp.MustCompile(`[^ ]+`)
	number        = regexp.MustCompile(`^[-+]?\d+$`)
	label         = regexp.MustCompile(`^[^#@:,\d+-][^:,]*$`)
)

var operandCounts = []string{1: "one operand", 2: "two operands"}

// A statement is an opcode, and the words of its operands.
type statement struct {
	op       Opcode
	operands []source.Word
}

// Parse implements [engine.Game].
func (g *Game) Parse(src []byte) (engine.Entrant, error) {
	lines, err := source.Lines(src)
	if err != nil {
		return engine.Entrant{}, err
	}
	var words []source.Word
	for _, line := range lines {
		line.Code = strings.ToLower(line.Code)
		words = append(words, line.Words(betweenSpaces)...)
	}
	statements, labels, err := g.statements(words)
	if err != nil {
		return engine.Entrant{}, err
	}
	code := make([]Instruction, len(statements))
	for address, s := range statements {
		in := &code[address]
		in.Op = s.op
		for i, word := range s.operands {
			side := 2 - len(s.operands) + i
			if in.Modes[side], in.Fields[side], err = g.operand(word, address, labels); err != nil {
				return engine.Entrant{}, err
			}
		}
	}
	entry, ok := labels["start"]
	if top := (source.Word{Line: 1, Column: 1}); len(code) == 0 {
		return engine.Entrant{}, top.Errorf("write at least one, such as: start: mov 0 1", "the warrior has no instructions")
	} else if !ok || entry == len(code) {
		return engine.Entrant{}, top.Errorf("put start: before the first instruction to run", "no instruction has the label start")
	}
	e := source.Describe(lines)
	e.Warrior, err = g.NewWarrior(code, entry)
	return e, err
}

// statements is the first pass, which gives each label its address.
func (g *Game) statements(words []source.Word) (all []statement, labels map[string]int, err error) {
	labels = map[string]int{}
	for len(words) > 0 {
		head, rest := words[0], words[1:]
		name, isLabel := strings.CutSuffix(head.Text, ":")
		_, taken := labels[name]
		op := slices.Index(opcodes, head.Text)
		switch {
		case isLabel && !label.MatchString(name):
			return nil, nil, head.Errorf("begin it with a letter", "%s cannot be a label", head.Quoted())
		case isLabel && slices.Contains(opcodes, name):
			return nil, nil, head.Errorf("choose another name", "the label %s is an opcode", head.Quoted())
		case isLabel && taken:
			return nil, nil, head.Errorf("give one of them another name", "the label %s is defined twice", head.Quoted())
		case isLabel && len(labels) == mostLabels:
			return nil, nil, head.Errorf("use numbers for some", "the warrior has over %d labels", mostLabels)
		case isLabel:
			labels[name], words = len(all), rest
			continue
		case op < 0 && len(all) > 0 && strings.ContainsAny(head.Text[:1], "#@+-0123456789"):
			last := all[len(all)-1].op
			return nil, nil, head.Errorf("remove "+head.Quoted(), "%s takes %s", opcodes[last], operandCounts[last.Operands()])
		case op < 0:
			return nil, nil, head.Errorf("use one of "+strings.Join(opcodes, " ")+", or end a label with a colon and a space", "%s is no opcode", head.Quoted())
		case len(all) == g.rules.Length:
			return nil, nil, head.Errorf("shorten it", "the warrior has over %d instructions", g.rules.Length)
		}
		n := Opcode(op).Operands()
		if len(rest) < n || slices.ContainsFunc(rest[:n], func(w source.Word) bool { return strings.HasSuffix(w.Text, ":") || slices.Contains(opcodes, w.Text) }) {
			return nil, nil, head.Errorf("put a space between operands, and no comma", "%s needs %s", head.Text, operandCounts[n])
		}
		all, words = append(all, statement{Opcode(op), rest[:n]}), rest[n:]
	}
	return all, labels, nil
}

func (g *Game) operand(word source.Word, address int, labels map[string]int) (mode Mode, field int, err error) {
	text := word.Text
	if mode = Direct; text[0] == '#' {
		mode, text = Immediate, text[1:]
	} else if text[0] == '@' {
		mode, text = Indirect, text[1:]
	}
	n, tooLarge := strconv.ParseInt(text, 10, 32)
	target, known := labels[text]
	switch {
	case tooLarge == nil:
		return mode, g.rules.Wrap(int(n)), nil
	case known:
		return mode, g.rules.Wrap(target - address), nil
	case number.MatchString(text):
		return 0, 0, word.Errorf("use one within the core's size", "the number %s is too large", word.Quoted())
	case strings.Contains(text, ","):
		return 0, 0, word.Errorf("remove it", "this dialect has no commas, and %s has one", word.Quoted())
	}
	return 0, 0, word.Errorf("write a number or a label, straight after any # or @", "%s is no number, and no label has that name", word.Quoted())
}
