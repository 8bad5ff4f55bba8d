package redcode

import (
	"fmt"
	"slices"
	"strings"

	"brood/engine"
)

// The assembler's first pass unrolls FOR, expands the EQUs known so far, and
// gives each label its address. What is left is one statement a line.

// Limits that stop a runaway macro or loop.
const (
	maxWork    = 1_000_000 // tokens handled
	maxNesting = 100
)

// A statement is an opcode or a directive, and the rest of its line.
type statement struct {
	head    token
	rest    line
	address int
}

type assembler struct {
	rules      Rules
	macros     map[string][]line
	labels     map[string]int
	counters   map[string]int // of the FORs under way
	registers  [26]int64
	pending    []token // labels that wait for their statement
	statements []statement
	address    int
	ended      bool
	work       int
	warnings   []*engine.SyntaxError
}

func newAssembler(r Rules) *assembler {
	a := &assembler{rules: r, macros: map[string][]line{}, labels: map[string]int{}, counters: map[string]int{}}
	for name, value := range map[string]int{
		"CORESIZE": r.Core, "MAXPROCESSES": r.Processes, "MAXCYCLES": r.Cycles, "MAXLENGTH": r.Length, "MINDISTANCE": r.Distance,
		"PSPACESIZE": r.pSpaceSize(), "VERSION": 92, "WARRIORS": 2, "ROUNDS": r.Placements,
	} {
		a.macros[name] = []line{{token{}.withNumber(value)}}
	}
	return a
}

// warn keeps only a few, since a FOR can repeat one many times.
func (a *assembler) warn(warning *engine.SyntaxError) {
	if len(a.warnings) < 10 {
		a.warnings = append(a.warnings, warning)
	}
}

func opcodeOf(t token) (Opcode, bool) {
	i := slices.IndexFunc(opcodes, t.is)
	return Opcode(i), i >= 0
}

func beginsStatement(t token) bool {
	_, ok := opcodeOf(t)
	return ok || t.is("org") || t.is("end") || t.is("pin")
}

func (a *assembler) spend(at token, tokens, depth int) error {
	if a.work += tokens; a.work > maxWork {
		return at.errorf("look for a FOR with a huge count, or EQUs that multiply", "the source expands to over 1,000,000 tokens")
	}
	if depth > maxNesting {
		return at.errorf("look for an EQU that uses itself", "EQUs, FORs or parentheses are nested over 100 deep at %q", at.text)
	}
	return nil
}

// block expands some lines.
func (a *assembler) block(lines []line, depth int) (err error) {
	for len(lines) > 0 && !a.ended && err == nil {
		if err = a.spend(lines[0][0], len(lines[0]), depth); err == nil {
			lines, err = a.line(lines[0], lines[1:], depth)
		}
	}
	return err
}

// line expands one line, and returns those after it that it has not used up.
func (a *assembler) line(tokens line, after []line, depth int) ([]line, error) {
	for first := tokens[0]; len(tokens) > 0; {
		switch head := tokens[0]; {
		case head.kind == assertion:
			return after, a.assert(head, tokens[1:])
		case head.kind != word && first.kind == word && len(a.pending) > 0:
			label := a.pending[len(a.pending)-1]
			return nil, label.errorf("correct it, or put an opcode after it if it is a label", "%q is no opcode", label.text)
		case head.kind != word:
			return nil, head.errorf("begin a line with a label or an opcode, and a comment with ;", "%q cannot stand here", head.text)
		case head.is("for"):
			return a.loop(tokens, after, depth)
		case head.is("rof"):
			return nil, head.errorf("remove it, or add the FOR", "this ROF closes nothing")
		case head.is("equ"):
			return a.define(tokens, after)
		case beginsStatement(head):
			return after, a.statement(head, tokens[1:])
		}
		name, rest := a.joined(tokens)
		if macro, ok := a.macros[name.text]; ok {
			if len(rest) > 0 && rest[0].is("equ") {
				return nil, name.errorf("give each EQU a name of its own", "%q is defined twice", name.text)
			}
			lines := append(slices.Clone(macro[:len(macro)-1]), slices.Concat(macro[len(macro)-1], rest))
			return after, a.block(slices.DeleteFunc(lines, func(l line) bool { return len(l) == 0 }), depth+1)
		}
		if _, taken := a.labels[name.text]; taken {
			a.warn(name.errorf("give it another name", "the label %q is defined twice, so this line is dropped, as in pMARS", name.text))
			return after, nil
		}
		if a.pending, tokens = append(a.pending, name), rest; len(rest) > 0 && rest[0].is(":") {
			tokens = rest[1:]
		}
	}
	return after, nil
}

// joined returns the first word, with each &counter after it as two digits, and the rest.
func (a *assembler) joined(tokens line) (token, line) {
	name, rest := tokens[0], tokens[1:]
	for len(rest) > 1 && rest[0].is("&") && rest[1].kind == word {
		count, ok := a.counters[rest[1].text]
		if !ok {
			break
		}
		name.text, rest = fmt.Sprintf("%s%02d", name.text, count), rest[2:]
	}
	return name, rest
}

func (a *assembler) placeLabels() {
	for _, label := range a.pending {
		a.labels[label.text] = a.address
	}
	a.pending = nil
}

func (a *assembler) statement(head token, rest line) error {
	modifier := 0
	if len(rest) > 1 && rest[0].is(".") {
		modifier = 2
	}
	operands, err := a.substitute(rest[modifier:], a.address, 0)
	a.placeLabels()
	a.statements = append(a.statements, statement{head, slices.Concat(rest[:modifier], operands), a.address})
	if _, ok := opcodeOf(head); ok {
		a.address++
	}
	a.ended = head.is("end")
	return err
}

// substitute replaces CURLINE, and the counters and EQUs that are known.
func (a *assembler) substitute(tokens line, address, depth int) (out line, err error) {
	out = make(line, 0, len(tokens))
	for len(tokens) > 0 {
		t, rest := tokens[0], tokens[1:]
		if t.kind == word {
			t, rest = a.joined(tokens)
		}
		if err := a.spend(t, 1, depth); err != nil {
			return nil, err
		}
		count, isCounter := a.counters[t.text]
		switch macro, isMacro := a.macros[t.text]; {
		case t.text == "CURLINE":
			out = append(out, t.withNumber(address))
		case isCounter:
			out = append(out, t.withNumber(count))
		case isMacro && len(macro) > 1:
			return nil, t.errorf("use it on a line of its own", "%q stands for several lines", t.text)
		case isMacro:
			text, err := a.substitute(macro[0], address, depth+1)
			if err != nil {
				return nil, err
			}
			for _, part := range text {
				part.line, part.column = t.line, t.column
				out = append(out, part)
			}
		default:
			out = append(out, t)
		}
		tokens = rest
	}
	return out, nil
}

// define reads an EQU, and those without a label that follow it.
func (a *assembler) define(tokens line, after []line) ([]line, error) {
	if len(a.pending) == 0 {
		return nil, tokens[0].errorf("put a label before it", "this EQU has no name")
	}
	text := []line{tokens[1:]}
	for ; len(after) > 0 && after[0][0].is("equ"); after = after[1:] {
		text = append(text, after[0][1:])
	}
	for _, name := range a.pending {
		a.macros[name.text] = text
	}
	a.pending = nil
	return after, nil
}

// loop unrolls a FOR. The last label before it is its counter.
func (a *assembler) loop(tokens line, after []line, depth int) ([]line, error) {
	counter := ""
	if n := len(a.pending); n > 0 {
		counter, a.pending = a.pending[n-1].text, a.pending[:n-1]
	}
	a.placeLabels()
	count, err := a.value(tokens[0], tokens[1:], a.address, a.address)
	if err != nil {
		return nil, err
	}
	end := matchingRof(after, count > 0)
	for _, passed := range after[:end] { // Finding the end is work too, even where nothing is unrolled.
		a.work += len(passed)
	}
	if err := a.spend(tokens[0], end, depth); err != nil {
		return nil, err
	}
	for i := int64(1); i <= count && !a.ended; i++ {
		if err := a.spend(tokens[0], 1, depth); err != nil {
			return nil, err
		}
		a.counters[counter] = int(i)
		if err := a.block(after[:end], depth+1); err != nil {
			return nil, err
		}
		if end == len(after) && !a.ended {
			return nil, tokens[0].errorf("end its lines with ROF", "this FOR is never closed")
		}
	}
	delete(a.counters, counter)
	return after[min(end+1, len(after)):], nil
}

// matchingRof returns the index of the line that closes a FOR, or len(lines).
// Only the words that begin a line count, so FOR 0 can hold prose.
func matchingRof(lines []line, isCode bool) int {
	open := 1
	for i, tokens := range lines {
		for _, t := range tokens {
			if t.is("for") {
				open++
			} else if t.is("rof") {
				open--
			} else if t.kind == word && !beginsStatement(t) && !t.is("equ") || isCode && (t.is(":") || t.is("&")) {
				continue
			}
			break
		}
		if open == 0 {
			return i
		}
	}
	return len(lines)
}

// assert fails if the condition is 0. As in pMARS, one that cannot be worked out passes.
func (a *assembler) assert(at token, condition line) error {
	if v, err := a.value(at, condition, a.address, a.address); err != nil || v != 0 {
		return nil
	}
	var text strings.Builder
	for _, t := range condition {
		text.WriteString(t.text)
	}
	return misfit{at.errorf("", "its ;assert %s fails in %s", text.String(), a.rules.Hill)}
}
