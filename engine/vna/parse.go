package vna

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"brood/engine"
	"brood/engine/internal/source"
)

// parseWarrior reads a warrior, and drops its comments. A mistake in the text is a
// [*engine.SyntaxError].
func parseWarrior(text string) (*Warrior, error) {
	e, err := parseFile([]byte(text))
	if err != nil {
		return nil, err
	}
	return e.Warrior.(*Warrior), nil
}

func parseFile(src []byte) (engine.Entrant, error) {
	file, err := source.Lines(src)
	if err != nil {
		return engine.Entrant{}, err
	}
	p := parser{closed: make([]Term, 0, min(len(src)/4, MaxTokens))}
	var lines []Line
	var mistakes source.Mistakes
	marks := source.FindMarks(file)
	for rest := file; len(rest) > 0; {
		rest = p.load(rest)
		if p.skipSpace(); p.done() {
			continue
		}
		if len(lines) == maxLines {
			mistakes.Add(p.errorAt(p.at, "the warrior has over 40 lines", "remove this line and those after it, or some before"))
			break
		}
		line, err := p.line()
		mistakes.Add(err)
		if mistakes.Full() || p.tokens > MaxTokens {
			break
		}
		for _, piece := range p.pieces {
			marks.Note(piece.number, len(lines))
		}
		lines = append(lines, line)
	}
	if err := mistakes.Err(); err != nil {
		return engine.Entrant{}, err
	}
	if len(lines) == 0 {
		return engine.Entrant{}, &engine.SyntaxError{Line: 1, Column: 1,
			Cause: "the warrior has no lines", Remedy: "write 1 to 40, such as: 0 137 137"}
	}
	e := source.Describe(file)
	marks.Fill(&e)
	e.Warrior, err = NewWarrior(lines)
	return e, err
}

// A parser reads one line at a time, by recursive descent.
type parser struct {
	pieces []piece // of which text is joined
	text   []rune
	at     int
	tokens int // in all lines so far
	// open has the arguments so far of the calls that are being read, and closed those of the others. So a row of probes takes few allocations.
	open, closed []Term
}

func (p *parser) errorAt(at int, cause, remedy string) error {
	line, column := p.position(at)
	return &engine.SyntaxError{Line: line, Column: column, Cause: cause, Remedy: remedy}
}

func (p *parser) done() bool { return p.at == len(p.text) }

func (p *parser) sees(r rune) bool { return !p.done() && p.text[p.at] == r }

func (p *parser) skipSpace() (skipped bool) {
	for !p.done() && unicode.IsSpace(p.text[p.at]) {
		p.at++
		skipped = true
	}
	return skipped
}

func (p *parser) line() (Line, error) {
	var line Line
	var columns []int
	for !p.done() {
		columns = append(columns, p.at)
		t, err := p.term(0)
		if err != nil {
			return nil, err
		}
		line = append(line, t)
		if !p.skipSpace() && !p.done() {
			return nil, p.stray()
		}
	}
	if i, problem := line.check(); problem != nil {
		return nil, p.errorAt(columns[i], problem.cause, problem.remedy)
	}
	return line, nil
}

// stray explains the character at which a term should have ended or begun.
func (p *parser) stray() error {
	switch p.text[p.at] {
	case ')':
		return p.errorAt(p.at, `this ")" closes nothing`, `remove it, or add the missing "("`)
	case '(':
		return p.errorAt(p.at, `this "(" follows no function`, "put a function's name straight before it, as in sum(a,3)")
	case ',':
		return p.errorAt(p.at, "a comma stands outside a call", "separate terms with spaces, and write fractions as 0.5")
	default:
		return p.errorAt(p.at, "two terms run together", "put a space between them")
	}
}

func endsWord(r rune) bool { return r == '(' || r == ')' || r == ',' || unicode.IsSpace(r) }

func isNoNumeral(r rune) bool {
	return (r < '0' || r > '9') && r != '+' && r != '-' && r != '.' && r != 'e' && r != 'E'
}

func (p *parser) term(depth int) (Term, error) {
	start := p.at
	for !p.done() && !endsWord(p.text[p.at]) {
		p.at++
	}
	word := string(p.text[start:p.at])
	if p.tokens++; p.tokens > MaxTokens {
		return Term{}, p.errorAt(start, tooManyTokens.cause, tooManyTokens.remedy)
	}
	switch {
	case word == "" && depth > 0 && !p.sees('('):
		return Term{}, p.errorAt(start, "an argument is missing", "add a number, a variable or a call")
	case word == "":
		return Term{}, p.stray()
	case p.sees('('):
		return p.call(word, start, depth)
	case word == "!" && depth > 0:
		return Term{}, p.errorAt(start, misplacedBang.cause, misplacedBang.remedy)
	case word == "!":
		return Term{Kind: Bang}, nil
	case len(word) == 1 && isLetter(rune(word[0])):
		return Var(word[0]), nil
	}
	value, err := strconv.ParseFloat(word, 64)
	switch {
	case strings.ContainsFunc(word, isNoNumeral) || errors.Is(err, strconv.ErrSyntax): // Go also reads inf, 0x1p2 and 1_0.
		return Term{}, p.errorAt(start, quote(word)+" is not a number, a one-letter variable or a call", remedyFor(word))
	case err != nil:
		return Term{}, p.errorAt(start, quote(word)+" is too large to be a number", "keep it below 1e308")
	}
	return Const(value), nil
}

func (p *parser) call(name string, start, depth int) (Term, error) {
	f, ok := funcNamed(name)
	if !ok {
		return Term{}, p.errorAt(start, "there is no function "+quote(name), remedyForCall(name))
	}
	if depth == maxDepth {
		return Term{}, p.errorAt(start, "calls are nested over 64 deep", "keep a part's value in a variable")
	}
	open, first := p.at, len(p.open)
	for !p.sees(')') {
		if len(p.open) > first && !p.sees(',') && !p.done() {
			return Term{}, p.errorAt(p.at, fmt.Sprintf("the arguments of %s run together", f), `put a comma between them, or end the call with ")"`)
		}
		if !p.done() {
			p.at++
		}
		if p.skipSpace(); p.done() {
			return Term{}, p.errorAt(open, fmt.Sprintf(`the "(" after %s is never closed`, f), `add a ")"`)
		}
		arg, err := p.term(depth + 1)
		if err != nil {
			return Term{}, err
		}
		p.open = append(p.open, arg)
		p.skipSpace()
	}
	p.at++
	from := len(p.closed)
	p.open, p.closed = p.open[:first], append(p.closed, p.open[first:]...)
	args := slices.Clip(p.closed[from:])
	if !f.Takes(len(args)) {
		return Term{}, p.errorAt(start,
			fmt.Sprintf("%s takes %s, not %d", f, [...]string{1: "1 argument", 2: "2 arguments"}[f.Arity()], len(args)),
			fmt.Sprintf("write it as %s%s", f, [...]string{1: "(n)", 2: "(n,m)"}[f.Arity()]))
	}
	return f.Of(args...), nil
}

func funcNamed(name string) (Func, bool) {
	for f := range funcs {
		if len(funcs[f].name) == len(name) && strings.EqualFold(funcs[f].name, name) {
			return Func(f), true
		}
	}
	return 0, false
}

// remedyFor guesses what a word that is no term was meant to be.
func remedyFor(word string) string {
	_, isFunc := funcNamed(word)
	switch {
	case isFunc:
		return "put its arguments in parentheses, with no space before them"
	case len(word) == 2 && word[0] == '-' && isLetter(rune(word[1])):
		return "write neg(" + word[1:] + ")"
	case strings.ContainsAny(word, "+-*/") && !strings.HasPrefix(word, "//"):
		return "write arithmetic with functions, as in sum(a,3) or mul(a,2)"
	default:
		return "correct it, or put a ; before it if it is a title or a comment"
	}
}

func remedyForCall(name string) string {
	if strings.HasPrefix(name, "-") {
		return "to negate a call, put it inside neg()"
	}
	var names []string
	for _, f := range Funcs() {
		names = append(names, f.String())
	}
	slices.Sort(names)
	return "use one of " + strings.Join(names, ", ")
}

// quote shows a user's word safely, and not at any length.
func quote(word string) string {
	if letters := []rune(word); len(letters) > 24 {
		word = string(letters[:24]) + "…"
	}
	return strconv.Quote(word)
}
