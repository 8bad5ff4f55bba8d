package template

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// A bound is whole numbers and constants, with + - * / % and parentheses. Each function here reads the spaces
// after what it reads.

const deepest, largest = 20, 1 << 30

func (p *parser) sum(c *cursor, depth int) (int, error) {
	sum, err := p.product(c, depth)
	for err == nil && (c.peek() == '+' || c.peek() == '-') {
		var term int
		term, err = p.product(c, depth) // Its sign is part of it.
		sum += term
	}
	return sum, err
}

func (p *parser) product(c *cursor, depth int) (int, error) {
	product, err := p.factor(c, depth)
	for err == nil && strings.ContainsRune("*/%", c.peek()) {
		operator := *c
		c.at++
		var factor int
		switch factor, err = p.factor(c, depth); {
		case err != nil:
		case operator.peek() == '*':
			product *= factor
		case factor == 0:
			err = operator.errorf("change the divisor", "the bound divides by zero")
		case operator.peek() == '/':
			product /= factor
		default:
			product %= factor
		}
		if err == nil && max(product, -product) > largest {
			err = operator.errorf("make it smaller", "the bound is over %d", largest)
		}
	}
	return product, err
}

func (p *parser) factor(c *cursor, depth int) (n int, err error) {
	c.skipSpace()
	defer c.skipSpace()
	begin := *c
	switch {
	case depth > deepest:
		return 0, begin.errorf("simplify it", "the bound is nested too deeply")
	case c.take('+'):
		return p.factor(c, depth+1)
	case c.take('-'):
		n, err = p.factor(c, depth+1)
		return -n, err
	case c.take('('):
		if n, err = p.sum(c, depth+1); err == nil && !c.take(')') {
			err = begin.errorf(`add a ")"`, `a "(" is never closed`)
		}
		return n, err
	}
	word := c.takeWhile(isNamePart)
	if n, isConstant := p.Constants[strings.ToUpper(word)]; isConstant {
		return n, nil
	}
	if n, err = strconv.Atoi(word); err == nil && n <= largest {
		return n, nil
	}
	if word != "" && strings.TrimFunc(word, isDigit) == "" {
		return 0, begin.errorf("make it smaller", "the bound is over %d", largest)
	}
	remedy := "use whole numbers"
	if len(p.Constants) > 0 {
		remedy += ", and " + strings.Join(slices.Sorted(maps.Keys(p.Constants)), ", ")
	}
	if word == "" {
		return 0, begin.errorf(remedy, "a number is missing in the range")
	}
	return 0, begin.errorf(remedy, "%.30q cannot be a bound", word)
}
