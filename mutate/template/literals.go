package template

import (
	"regexp"
	"strconv"
	"strings"
)

// A Literal is a whole number, or in Redcode a mode, that is written out in a source's code.
type Literal struct {
	Line, Value int
	// Text is as it is written, and Equ the name of the EQU that it is in, or "".
	Text, Equ string
	// Factor is set if it multiplies or divides something, and Term if it is part of a sum or a difference.
	Factor, Term bool
	IsMode       bool

	place
}

// Literals are those of one source, in order.
type Literals struct {
	All  []Literal
	text text
	equs
}

// Literals finds them in a source that has no markers.
func (s Source) Literals() Literals {
	found := Literals{text: newText(s.Text)}
	lines := s.code(found.text)
	found.equs = s.equsIn(lines)
	for _, l := range lines {
		for c := (cursor{line: l}); c.at < len(l.code); c.at++ {
			literal, ok := c.mode(s.Dialect)
			if !ok {
				literal, ok = c.literal(s.Dialect)
			}
			if ok {
				literal.Equ, literal.marker = equOn(found.equs, l.number), len(found.All)
				found.All = append(found.All, literal)
			}
		}
	}
	return found
}

// mode reports whether the sign at the cursor begins an operand.
func (c *cursor) mode(d Dialect) (Literal, bool) {
	if !d.Redcode || !strings.ContainsRune("$#@*<>{}", c.peek()) {
		return Literal{}, false
	}
	before := strings.TrimSpace(string(c.code[:c.at]))
	l := Literal{Line: c.number, Text: string(c.peek()), IsMode: true, place: place{from: c.from + c.at, to: c.from + c.at + 1}}
	return l, strings.HasSuffix(before, ",") || endsInOpcode.MatchString(before)
}

// literal passes the word at the cursor, and reports whether that is a whole number. A minus is part of it unless it subtracts.
func (c *cursor) literal(d Dialect) (Literal, bool) {
	from := c.at
	word := c.takeWhile(func(r rune) bool { return isNamePart(r) || r == '.' })
	if word != "" && isDigit(rune(word[0])) && strings.HasSuffix(word, "e") { // An exponent's sign and digits follow.
		_ = c.take('-') || c.take('+')
		c.takeWhile(isDigit)
	}
	if word == "" || strings.TrimFunc(word, isDigit) != "" {
		return Literal{}, false
	}
	if from > 0 && c.code[from-1] == '-' && !subtracts(string(c.code[:from-1]), d) {
		from--
	}
	l := Literal{Line: c.number, Text: string(c.code[from:c.at]), place: place{from: c.from + from, to: c.from + c.at}}
	before, after := strings.TrimSpace(string(c.code[:from])), strings.TrimSpace(string(c.code[c.at:]))
	// A * after a comma or a space is a mode.
	isMode := strings.HasSuffix(before, ",*") || strings.HasSuffix(before, " *") && strings.HasSuffix(string(c.code[:from]), "*")
	l.Factor = before != "" && strings.ContainsAny(before[len(before)-1:], "*/%") && !isMode || after != "" && strings.ContainsAny(after[:1], "*/%")
	l.Term = strings.HasSuffix(before, "+") || strings.HasSuffix(before, "-") || c.peek() == '+' || c.peek() == '-'
	var err error
	l.Value, err = strconv.Atoi(l.Text)
	return l, err == nil && max(l.Value, -l.Value) <= largest/4
}

var (
	endsInValue  = regexp.MustCompile(`[\w)]$`)
	endsInOpcode = regexp.MustCompile(`(?i)(\.\s*\w+|\b(equ|dat|mov|add|sub|mul|div|mod|jmp|jmz|jmn|djn|cmp|seq|sne|slt|spl|nop|ldp|stp))$`)
)

// subtracts reports whether a minus after some code is no sign. Outside Redcode a space before it makes it one.
func subtracts(before string, d Dialect) bool {
	if d.Redcode {
		before = strings.TrimSpace(before)
	}
	return endsInValue.MatchString(before) && (!d.Redcode || !endsInOpcode.MatchString(before))
}

// With returns the source with other texts in the place of some literals, by their indexes.
func (l Literals) With(texts map[int]string) []byte {
	var places []place
	for i, literal := range l.All {
		if _, replaced := texts[i]; replaced {
			places = append(places, literal.place)
		}
	}
	return l.text.replace(places, func(p place) string { return texts[p.marker] })
}
