package redcode

import "strings"

// An expression is read and worked out in one go, with the results of pMARS.
//
// pMARS has the precedence of C but for one flaw. After a tighter operator it
// goes on through the operators as loose as the one before, without first
// applying that: 10-2*3+1 is taken as 10-(2*3+1). A hill does the same, so a
// published warrior may rely on it.
type expression struct {
	*assembler
	at     token // what errors point to
	tokens line
	origin int // the address that labels count from
	depth  int
	// held is an operator that was read, but belongs further out.
	held string
	err  error
}

// value works out tokens, at an address, with labels counted from origin.
func (a *assembler) value(at token, tokens line, address, origin int) (int64, error) {
	tokens, err := a.substitute(tokens, address, 0)
	if err != nil {
		return 0, err
	}
	e := &expression{assembler: a, at: at, tokens: tokens, origin: origin}
	v := e.whole()
	if len(e.tokens) > 0 {
		e.fail("check the parentheses", "%q does not belong in this expression", e.next().text)
	}
	return v, e.err
}

func (e *expression) fail(remedy, format string, args ...any) {
	if e.err == nil {
		e.err = e.at.errorf(remedy, format, args...)
	}
	e.tokens = nil
}

func (e *expression) next() token {
	e.at, e.tokens = e.tokens[0], e.tokens[1:]
	return e.at
}

// take reads the signs of text if they come next.
func (e *expression) take(text string) bool {
	for i := range text {
		if i >= len(e.tokens) || !e.tokens[i].is(text[i:i+1]) {
			return false
		}
	}
	e.at, e.tokens = e.tokens[0], e.tokens[len(text):]
	return true
}

// operators has the loosest first, and each before any that it begins with.
var operators = []string{"", "||", "&&", "== != <= >= < >", "+ -", "* / %"}

func (e *expression) operator() (string, bool) {
	for _, level := range operators {
		for op := range strings.FieldsSeq(level) {
			if e.take(op) {
				return op, true
			}
		}
	}
	if len(e.tokens) > 0 && !e.tokens[0].is(")") {
		e.fail("separate operands with a comma, and begin a comment with ;", "an operator is missing before %q", e.next().text)
	}
	return "", false
}

func tightness(op string) int {
	for level, ops := range operators {
		if strings.Contains(" "+ops+" ", " "+op+" ") {
			return level
		}
	}
	return 0
}

func (e *expression) whole() int64 { return e.chain(-1, 0, "") }

// chain returns left op what follows, inside an operator of tightness outer.
func (e *expression) chain(outer int, left int64, op string) int64 {
	for {
		right := e.operand()
		following, more := e.operator()
		if !more {
			return e.apply(left, op, right)
		}
		this, that := tightness(op), tightness(following)
		switch e.held = ""; {
		case that > this:
			if left = e.apply(left, op, e.chain(this, right, following)); e.held == "" || tightness(e.held) < outer {
				return left
			}
			left, e.held = e.chain(that, left, e.held), ""
			return left
		case that < outer && this > outer:
			e.held = following
			return e.apply(left, op, right)
		}
		outer, left, op = this, e.apply(left, op, right), following
	}
}

func (e *expression) operand() int64 {
	e.depth++
	defer func() { e.depth-- }()
	if err := e.spend(e.at, 1, e.depth); err != nil && e.err == nil {
		e.err, e.tokens = err, nil
	}
	switch {
	case len(e.tokens) == 0:
		e.fail("add a number or a label", "a value is missing after %q", e.at.text)
		return 0
	case e.take("+"):
		return e.operand()
	case e.take("-"):
		return -e.operand()
	case e.take("!"):
		return truth(e.operand() == 0)
	case e.take("("):
		v := e.whole()
		if !e.take(")") {
			e.fail(`add a ")"`, `a "(" is never closed`)
		}
		return v
	}
	t := e.next()
	switch address, isLabel := e.labels[t.text]; {
	case t.kind == number:
		return t.number
	case isLabel:
		return int64(address - e.origin)
	case t.kind == word && len(t.text) == 1 && t.text != "_":
		return e.register(t.text[0] | 0x20 - 'a')
	case t.kind == word:
		e.fail("define it, or check its case", "there is no label %q", t.text)
	default:
		e.fail("add a number or a label", "a value is missing before %q", t.text)
	}
	return 0
}

// register reads a one-letter variable, which "=" may first set.
func (e *expression) register(i byte) int64 {
	if (len(e.tokens) < 2 || !e.tokens[1].is("=")) && e.take("=") {
		e.registers[i] = e.whole()
	}
	return e.registers[i]
}

func (e *expression) apply(a int64, op string, b int64) int64 {
	switch op {
	case "":
		return b
	case "+":
		return a + b
	case "-":
		return a - b
	case "*":
		return a * b
	case "/", "%":
		if b == 0 {
			e.fail("change the divisor", "the expression divides by zero")
			return 0
		}
		return map[string]int64{"/": a / b, "%": a % b}[op]
	}
	return truth(map[string]bool{"||": a != 0 || b != 0, "&&": a != 0 && b != 0,
		"==": a == b, "!=": a != b, "<": a < b, ">": a > b, "<=": a <= b, ">=": a >= b}[op])
}

func truth(b bool) int64 {
	if b {
		return 1
	}
	return 0
}
