package template

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Reading a marker's values, its filters and its start.

func (p *parser) domain(c *cursor, m *Marker) error {
	switch c.peek() {
	case '(':
		return p.numbers(c, m)
	case '[':
		return p.tokens(c, m)
	}
	if p.Cwopt && c.peek() == '%' {
		return p.remainders(c, m)
	}
	if p.Core == 0 {
		return c.errorf("give it a range, as in !(1..99)", "this game has no core for the marker to cover")
	}
	p.wholeCore(m)
	return nil
}

func (p *parser) wholeCore(m *Marker) {
	m.wraps, m.Numbers = true, make([]int, p.Core)
	for i := range m.Numbers {
		m.Numbers[i] = i - (p.Core-1)/2
	}
}

// remainders reads %n, which stands for the numbers from 0 up to below n.
func (p *parser) remainders(c *cursor, m *Marker) error {
	begin := *c
	c.at++
	n, err := p.factor(c, 0)
	for c.code[c.at-1] == ' ' {
		c.at--
	}
	if err != nil || n < 1 || n > mostValues {
		return begin.errorf("write it as in !%20, or as a range such as !(0..19)", "what follows !%% is no number from 1 to %d", mostValues)
	}
	for number := range n {
		m.Numbers = append(m.Numbers, number)
	}
	return nil
}

// numbers reads (first..last) or (first..last, step).
func (p *parser) numbers(c *cursor, m *Marker) error {
	const remedy = "write a range as !(10..40), or with a step as !(10..40, 2)"
	open, step := *c, 1
	c.at++
	first, err := p.sum(c, 0)
	if err != nil {
		return err
	}
	if !c.sees("..") {
		return c.errorf(remedy, `the range needs ".." between its bounds`)
	}
	c.at += len("..")
	last, err := p.sum(c, 0)
	if err == nil && c.take(',') {
		step, err = p.sum(c, 0)
	}
	switch {
	case err != nil:
		return err
	case !c.take(')'):
		return c.errorf(remedy, `the range is not closed by ")"`)
	case step < 1:
		return open.errorf("make it 1 or more", "the range's step is %d", step)
	case last < first:
		return open.errorf("put the lower bound first", "the range from %d to %d is empty", first, last)
	case (last-first)/step >= mostValues:
		return open.errorf("narrow it, or give it a step", "the range has over %d values", mostValues)
	}
	for n := first; n <= last; n += step {
		m.Numbers = append(m.Numbers, n)
	}
	return nil
}

// tokens reads [a, b, c]. A comma in parentheses is part of its token, and a token may be empty.
func (p *parser) tokens(c *cursor, m *Marker) error {
	open := *c
	for c.at++; ; {
		depth := 0
		token := strings.TrimSpace(c.takeWhile(func(r rune) bool {
			depth += map[rune]int{'(': 1, ')': -1}[r]
			return r != ']' && (r != ',' || depth > 0)
		}))
		if !slices.Contains(m.Tokens, token) {
			m.Tokens = append(m.Tokens, token)
		}
		switch {
		case len(m.Tokens) > mostTokens:
			return open.errorf("shorten it, or write a range", "the list has over %d tokens", mostTokens)
		case c.take(','):
		case !c.take(']'):
			return open.errorf(`end it with "]" on the same line`, "the list is not closed")
		case len(m.Tokens) == 1 && token == "":
			return open.errorf("put tokens in it, with commas between", "the list is empty")
		default:
			return nil
		}
	}
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

func (p *parser) filter(c *cursor, m *Marker) error {
	begin := *c
	c.at++
	name := c.takeWhile(unicode.IsLetter)
	passes := map[string]func(int) bool{
		"odd":      func(n int) bool { return n%2 != 0 },
		"even":     func(n int) bool { return n%2 == 0 },
		"coprime":  func(n int) bool { return gcd(n, p.Core) == 1 },
		"covering": func(n int) bool { return covers(n, p.Core) },
	}[strings.ToLower(name)]
	if passes == nil || p.Core == 0 && slices.Contains([]string{"coprime", "covering"}, strings.ToLower(name)) {
		return begin.errorf("write ?odd, ?even, or in a game with a core ?coprime or ?covering", "there is no filter %.20q", name)
	}
	m.Numbers = slices.DeleteFunc(m.Numbers, func(n int) bool { return !passes(n) })
	m.Tokens = slices.DeleteFunc(m.Tokens, func(token string) bool {
		n, err := strconv.Atoi(token)
		return err != nil || !passes(n)
	})
	if m.Len() == 0 {
		return begin.errorf("widen the marker, or drop the filter", "none of the marker's values is %s", name)
	}
	return nil
}

var plainNumber = regexp.MustCompile(`^[-+]?\d+$`)

func (p *parser) start(c *cursor, m *Marker) error {
	begin := *c
	if m.Tokens != nil {
		return startInList(c, m)
	}
	_ = c.take('-') || c.take('+')
	c.takeWhile(isDigit)
	m.startText = string(c.code[begin.at:c.at])
	n, err := strconv.Atoi(m.startText)
	if err != nil {
		return begin.errorf("write it straight after the colon, as in :12", "the start is not a whole number")
	}
	if !p.startAt(m, n) {
		return begin.errorf("choose one that is, or widen the marker", "the start %d is not one of the values of %s", n, m.Spelling)
	}
	return nil
}

// startAt reports whether n is one of the marker's numbers, or leads to the same cell as one.
func (p *parser) startAt(m *Marker, n int) bool {
	if m.Start = slices.Index(m.Numbers, n); m.Start < 0 && p.Core > 0 {
		m.Start = slices.IndexFunc(m.Numbers, func(other int) bool { return (other-n)%p.Core == 0 })
	}
	return m.Start >= 0
}

// startInList takes the longest of the marker's tokens that comes next, as a whole word. One in another case will do.
func startInList(c *cursor, m *Marker) error {
	end := c.at
	for _, same := range []func(a, b string) bool{strings.EqualFold, func(a, b string) bool { return a == b }} {
		for i, token := range m.Tokens {
			after := cursor{c.line, min(c.at+utf8.RuneCountInString(token), len(c.code))}
			last, _ := utf8.DecodeLastRuneInString(token)
			if same(string(c.code[c.at:after.at]), token) && after.at >= end && (!isNamePart(last) || !isNamePart(after.peek())) {
				m.Start, end = i, after.at
			}
		}
	}
	if m.Start < 0 {
		return c.errorf("write one of them straight after the colon, or add it to the list", "the start is not one of the tokens of %s", m.Spelling)
	}
	c.at = end
	return nil
}
