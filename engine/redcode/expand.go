package redcode

import (
	"slices"
	"strconv"
	"strings"

	"brood/engine"
	"brood/engine/internal/source"
)

// The assembler's first pass unrolls FOR, expands the EQUs known so far, and
// gives each label its address. What is left is one statement a line.
// An error that these functions return ends the pass; others go to fail.

// Limits that stop a runaway macro or loop. Work is counted in tokens handled.
const (
	maxWork       = 1_000_000
	maxHintWork   = 50_000 // for an assembly that only serves a hint
	errorWork     = 50     // for wording one error
	maxLineTokens = 10_000
	maxNames      = 10_000
	maxStatements = 10_000
	maxNesting    = 100
)

// A macro is what an EQU or a predefined constant stands for.
type macro struct {
	text []line // Unlike others, these lines may be empty.
	line int32  // of the EQU, or 0
}

// A statement is an opcode or a directive, and the rest of its line.
type statement struct {
	head    token
	rest    line
	address int
}

type assembler struct {
	rules      Rules
	macros     map[string]macro
	labels     map[string]int
	counters   map[string]int // of the FORs under way
	registers  [26]int64
	pending    []token // labels that wait for their statement
	statements []statement
	address    int
	ended      bool
	endLine    int
	entry      int
	pin        *int64
	work       int
	mistakes   source.Mistakes
	warnings   []*engine.SyntaxError
	marks      source.Marks
	met        []int // marked lines of the file that the instruction under way has used
	// postponed has the assertions that could not be worked out where they stand, as tokens from the keyword on.
	postponed []statement
	// outline, if not nil, collects how each instruction was written.
	outline *outline
}

func newAssembler(r Rules) *assembler {
	a := &assembler{rules: r, macros: map[string]macro{}, labels: map[string]int{}, counters: map[string]int{}}
	for name, value := range map[string]int{
		"CORESIZE": r.Core, "MAXPROCESSES": r.Processes, "MAXCYCLES": r.Cycles, "MAXLENGTH": r.Length, "MINDISTANCE": r.Distance,
		"PSPACESIZE": r.PSpaceSize(), "VERSION": 92, "WARRIORS": 2, "ROUNDS": r.rounds(),
	} {
		a.setConstant(name, value)
	}
	return a
}

func (a *assembler) setConstant(name string, value int) {
	a.macros[name] = macro{text: []line{{token{}.withNumber(value)}}}
}

func opcodeOf(t token) (Opcode, bool) {
	if len(t.text) != 3 {
		return 0, false
	}
	i := slices.Index(opcodes, strings.ToLower(t.text))
	return Opcode(i), i >= 0
}

func beginsStatement(t token) bool {
	_, ok := opcodeOf(t)
	return ok || t.is("org") || t.is("end") || t.is("pin")
}

func isKeyword(t token) bool { return beginsStatement(t) || t.is("equ") || t.is("for") || t.is("rof") }

// followsLabel reports whether the rest of a line goes on as it would after a label.
// An opcode with no operands of its own is more likely to be an operand itself.
func followsLabel(rest line) bool {
	switch {
	case len(rest) == 0:
		return false
	case rest[0].is(":"), rest[0].is("equ"):
		return true
	case len(rest) == 1 || !isKeyword(rest[0]):
		return false
	}
	return rest[1].is(".") || rest[1].spaced && !rest[1].is(",")
}

func (a *assembler) spend(at token, tokens, depth int) error {
	if a.work += tokens; a.work > maxWork {
		err := at.errorf("look for a FOR with a huge count, or EQUs that multiply", "the source expands to over 1,000,000 tokens")
		err.Runaway = true
		return err
	}
	if depth > maxNesting {
		return at.errorf("look for an EQU that uses itself", "EQUs, FORs or parentheses are nested over 100 deep at %.40q", at.text)
	}
	return nil
}

func lineTooLong(at token) error {
	return at.errorf("shorten it, or look for EQUs that multiply", "the line comes to over 10,000 tokens")
}

// block expands some lines.
func (a *assembler) block(lines []line, depth int) (err error) {
	for len(lines) > 0 && !a.ended && err == nil {
		tokens := lines[0]
		if len(tokens) > maxLineTokens {
			return lineTooLong(tokens[0])
		}
		if a.mistakes.Full() {
			return a.mistakes.Err()
		}
		if err = a.spend(tokens[0], tokens.cost(), depth); err == nil {
			lines, err = a.line(tokens, lines[1:], depth)
		}
	}
	return err
}

// line expands one line, and returns those after it that it has not used up.
func (a *assembler) line(tokens line, after []line, depth int) ([]line, error) {
	words := 0 // of this line that were taken for labels
	for len(tokens) > 0 {
		switch head := tokens[0]; {
		case head.kind == assertion:
			return after, a.assert(head, tokens[1:])
		case head.kind != word && words > 0:
			a.failOnOpcode(words, head)
			return after, nil
		case head.kind != word:
			a.fail(head.errorf("begin a line with a label or an opcode, and a comment with ;", "%.40q cannot stand here", head.text))
			return after, nil
		case head.is("equ"):
			return a.define(tokens, after), nil
		case isKeyword(head) && followsLabel(tokens[1:]):
			a.fail(keywordAsLabel(head)) // Go on as if it could be one.
		case head.is("for"):
			return a.loop(tokens, after, depth)
		case head.is("rof"):
			a.fail(head.errorf("remove it, or add the FOR", "this ROF closes nothing"))
			return after, nil
		case beginsStatement(head):
			return after, a.statement(head, tokens[1:])
		}

		name, rest := a.joined(tokens)
		m, isMacro := a.macros[name.text]
		_, isLabel := a.labels[name.text]
		switch {
		case isMacro && len(rest) > 0 && rest[0].is("equ"):
			a.fail(name.errorf("give each EQU a name of its own", "%.40q is defined twice", name.text))
			return after, nil
		case isMacro && !a.isValue(m):
			first := a.address
			err := a.expandLines(m, rest, depth)
			a.keepSince(first, name)
			return after, err
		case isMacro && words > 0 && !followsLabel(rest):
			a.failOnOpcode(words, name)
			return after, nil
		case isMacro:
			a.fail(clash(name, m))
		case isLabel:
			a.warnOfRedefinition(a.pending[len(a.pending)-words:], name, rest)
			return after, nil
		case len(a.pending)+len(a.labels)+len(a.macros) > maxNames:
			return nil, name.errorf("look for a FOR with a huge count", "the source has over 10,000 labels and EQUs")
		default:
			a.pending = append(a.pending, name)
			words++
		}
		tokens = rest
		if len(tokens) > 0 && tokens[0].is(":") {
			tokens = tokens[1:]
		}
	}
	return after, nil
}

// isValue reports whether a macro stands for an operand, so that it cannot begin a line.
func (a *assembler) isValue(m macro) bool {
	for range maxNesting {
		text := m.text[0]
		if len(text) == 0 || len(m.text) > 1 || isKeyword(text[0]) {
			return false
		}
		if text[0].kind != word {
			return true
		}
		inner, isMacro := a.macros[text[0].text]
		if !isMacro {
			return len(text) > 1 && text[1].kind == sign && strings.Contains("+-*/%", text[1].text)
		}
		a.work += text[0].cost()
		m = inner
	}
	return false
}

// expandLines expands a macro that begins a line, and the rest of that line.
func (a *assembler) expandLines(m macro, rest line, depth int) error {
	lines := slices.Clone(m.text)
	last := len(lines) - 1
	lines[last] = slices.Concat(lines[last], rest)
	a.work += len(lines)
	return a.block(slices.DeleteFunc(lines, func(l line) bool { return len(l) == 0 }), depth+1)
}

// twoDigits spells a FOR's counter as pMARS does.
func twoDigits(count int) string {
	if count < 10 {
		return "0" + strconv.Itoa(count)
	}
	return strconv.Itoa(count)
}

// joined returns the first word, with each &counter after it as two digits, and the rest.
func (a *assembler) joined(tokens line) (token, line) {
	name, rest := tokens[0], tokens[1:]
	var digits []byte
	for len(rest) > 1 && rest[0].is("&") && rest[1].kind == word {
		count, ok := a.counters[rest[1].text]
		if !ok {
			break
		}
		a.work += rest[1].cost()
		digits = append(digits, twoDigits(count)...)
		rest = rest[2:]
	}
	name.text += string(digits)
	return name, rest
}

func (a *assembler) placeLabels() {
	for _, label := range a.pending {
		a.labels[label.text] = a.address
	}
	a.pending = a.pending[:0]
}

func (a *assembler) statement(head token, rest line) error {
	a.placeLabels()
	_, isInstruction := opcodeOf(head)
	if isInstruction && a.address > a.rules.Length { // The warrior is too long, so just count.
		a.address++
		return nil
	}
	modifier := 0
	if len(rest) > 1 && rest[0].is(".") {
		modifier = 2
	}
	if isInstruction && len(rest) > modifier && !rest[modifier].spaced {
		a.warn(rest[modifier], "put a space before it", "the operand touches its opcode, so pMARS may add text left from another line")
	}
	if isInstruction && a.outline != nil {
		a.noteInstruction(head, rest[modifier:])
	}
	a.met = a.met[:0]
	a.meet(head)
	tokens := append(make(line, 0, len(rest)), rest[:modifier]...)
	tokens, err := a.appendSubstituted(tokens, rest[modifier:], a.address, nil, 0)
	if err != nil {
		return err
	}
	if len(a.statements) > maxStatements {
		return head.errorf("look for a FOR with a huge count", "the source has over 10,000 statements")
	}
	a.statements = append(a.statements, statement{head, tokens, a.address})
	if isInstruction {
		a.keepIfMet(a.address)
		a.address++
	}
	a.ended, a.endLine = head.is("end"), int(head.line)
	return nil
}

// substitute replaces CURLINE, and the counters and EQUs that are known.
func (a *assembler) substitute(tokens line, address int) (line, error) {
	return a.appendSubstituted(make(line, 0, len(tokens)), tokens, address, nil, 0)
}

// appendSubstituted is substitute into out. Within an EQU, use is the name in the
// statement that led to it, and gives every token its position.
func (a *assembler) appendSubstituted(out, tokens line, address int, use *token, depth int) (line, error) {
	for afterWord := false; len(tokens) > 0; {
		t, rest := tokens[0], tokens[1:]
		a.meet(t)
		isWord := t.kind == word
		var m macro
		if isWord {
			t, rest = a.joined(tokens)
			if count, isCounter := a.counters[t.text]; t.text == "CURLINE" {
				t = t.withNumber(address)
			} else if isCounter {
				t.kind, t.text = number, twoDigits(count)
			} else {
				m = a.macros[t.text]
			}
		}
		if use != nil {
			t.line, t.column = use.line, use.column
		}
		if err := a.spend(t, t.cost(), depth); err != nil {
			return nil, err
		}

		first := len(out)
		switch {
		case first > maxLineTokens:
			return nil, lineTooLong(t)
		case len(m.text) > 1:
			return nil, t.errorf("use it on a line of its own", "%.40q stands for several lines", t.text)
		case len(m.text) == 1:
			name := t
			var err error
			if out, err = a.appendSubstituted(out, m.text[0], address, &name, depth+1); err != nil {
				return nil, err
			}
		default:
			out = append(out, t)
		}
		if len(out) > first {
			out[first].spaced = t.spaced
			out[first].apart = t.apart || isWord && afterWord
		}
		tokens, afterWord = rest, isWord
	}
	return out, nil
}

// define reads an EQU, and those without a label that follow it. It returns the lines after them.
func (a *assembler) define(tokens line, after []line) []line {
	if len(a.pending) == 0 {
		a.fail(tokens[0].errorf("put a label before it", "this EQU has no name"))
		return after
	}
	name := a.pending[len(a.pending)-1]
	m := macro{text: []line{tokens[1:]}, line: name.line}
	for ; len(after) > 0 && after[0][0].is("equ"); after = after[1:] {
		m.text = append(m.text, after[0][1:])
		a.work += len(after[0])
	}
	for _, text := range m.text {
		for i := range text {
			text[i].equ = &name
		}
	}
	for _, label := range a.pending {
		a.macros[label.text] = m
	}
	a.pending = a.pending[:0]
	return after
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
	if a.outline != nil {
		defer func(outer string) { a.outline.counter = outer }(a.outline.counter)
		a.outline.counter = counter
	}
	for i := int64(1); i <= count && !a.ended; i++ {
		if err := a.spend(tokens[0], 1+len(counter)/32, depth); err != nil {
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
