package template

import (
	"fmt"
	"slices"
	"unicode"

	"brood/engine"
)

// The largest template: in bytes, in markers, in the tokens of a list, and in the values of one marker and of all.
const mostBytes, mostMarkers, mostTokens, mostValues, mostInAll = 1 << 20, 1000, 1000, 1 << 17, 1 << 23

// A parser finds a source's markers.
type parser struct {
	Dialect
	t *Template
	// named has the marker with each name, and references the places that name one.
	named      map[string]int
	references []reference
	values     int
	warnings   []*engine.SyntaxError
}

type reference struct {
	place
	name string
	at   cursor
}

// Parse reads the markers, of which there may be none. A bad one is a [*engine.SyntaxError]. Warnings are
// about what is no marker, but looks as if it was meant as one.
func (s Source) Parse() (t *Template, warnings []*engine.SyntaxError, err error) {
	if len(s.Text) > mostBytes {
		return nil, nil, &engine.SyntaxError{Line: 1, Column: 1, Cause: "the file is over 1 MiB", Remedy: "check that it is a warrior"}
	}
	p := &parser{Dialect: s.Dialect, t: &Template{text: newText(s.Text), core: s.Dialect.Core}, named: map[string]int{}}
	lines := s.code(p.t.text)
	p.t.equs = s.equsIn(lines)
	varied, err := p.varied(s)
	for i := 0; i < len(lines) && err == nil; i++ {
		if e, isVaried := varied[lines[i].number]; isVaried {
			err = p.varyEqu(e)
		} else {
			err = p.line(lines[i])
		}
	}
	if err == nil {
		err = p.resolve()
	}
	if err != nil {
		return nil, nil, err
	}
	return p.t, p.warnings, nil
}

// code returns the lines that the game reads.
func (s Source) code(t text) []line {
	if s.Dialect.Redcode {
		return assembled(t.lines())
	}
	return t.lines()
}

func (p *parser) line(l line) error {
	first := len(p.t.Markers)
	for c := (cursor{line: l}); c.at < len(l.code); {
		if c.peek() != '!' || !p.isMarker(c) {
			c.at++
		} else if err := p.marker(&c); err != nil {
			return err
		}
	}
	markers, equ := p.t.Markers[first:], equOn(p.t.equs, l.number)
	for i := range markers {
		switch m := &markers[i]; {
		case m.Name != "":
		case p.Redcode && equ != "" && len(markers) == 1:
			m.Name = equ
		case len(markers) == 1:
			m.Name = fmt.Sprint("line ", l.number)
		default:
			m.Name = fmt.Sprintf("line %d, no. %d", l.number, i+1)
		}
	}
	return nil
}

// isMarker tells one from the other meanings of the ! at the cursor.
func (p *parser) isMarker(c cursor) bool {
	inProse := c.at > 0 && (isNamePart(c.code[c.at-1]) || c.code[c.at-1] == '!')
	c.at++
	switch next := c.peek(); {
	case next == '[' || next == '?' || next == ':':
		return true
	case p.Redcode:
		return p.isRedcodeMarker(c) && (next == '(' || !inProse)
	default:
		return next == '(' || unicode.IsLetter(next) || !p.LoneBang
	}
}

// marker reads the marker or the reference at the cursor.
func (p *parser) marker(c *cursor) error {
	begin := *c
	m := Marker{Line: c.number, Column: c.at + 1, Start: -1}
	c.at++
	if !p.Redcode && unicode.IsLetter(c.peek()) {
		m.Name = c.takeWhile(isNamePart)
		if !c.take('=') {
			p.references = append(p.references, reference{place{from: c.from + begin.at, to: c.from + c.at, refers: true}, m.Name, begin})
			return nil
		}
		if _, twice := p.named[m.Name]; twice {
			return begin.errorf("write only !"+m.Name+" here, for the same value", "the marker %s is defined twice", m.Name)
		}
		p.named[m.Name] = len(p.t.Markers)
	}
	if err := p.domain(c, &m); err != nil {
		return err
	}
	for c.peek() == '?' {
		if err := p.filter(c, &m); err != nil {
			return err
		}
	}
	m.Spelling = string(c.code[begin.at:c.at])
	if c.take(':') {
		if err := p.start(c, &m); err != nil {
			return err
		}
	}
	if err := misplaced(*c, m); err != nil {
		return err
	}
	return p.add(m, begin, c.at)
}

// misplaced fails on a filter or a start that follows a marker, but is not part of it. The game would only call it an unknown token.
func misplaced(c cursor, m Marker) error {
	c.skipSpace()
	switch {
	case c.sees("?odd") || c.sees("?even") || c.sees("?coprime"):
		return c.errorf("put it before the start, with no space, as in !(1..9)?odd:3", "the filter is out of place")
	case c.sees(":") && m.Start < 0:
		return c.errorf("take out the space before the colon", "the start is apart from its marker")
	}
	return nil
}

// add takes a marker that stands from the cursor up to end.
func (p *parser) add(m Marker, begin cursor, end int) error {
	if p.values += m.Len(); len(p.t.Markers) == mostMarkers {
		return begin.errorf("tune fewer at a time", "there are over %d markers", mostMarkers)
	} else if p.values > mostInAll {
		return begin.errorf("narrow some, or tune fewer at a time", "the markers have over %d values in all", mostInAll)
	}
	p.t.places = append(p.t.places, place{from: begin.from + begin.at, to: begin.from + end, marker: len(p.t.Markers)})
	p.t.Markers = append(p.t.Markers, m)
	return nil
}

func (p *parser) resolve() error {
	for _, r := range p.references {
		var defined bool
		if r.marker, defined = p.named[r.name]; !defined {
			return r.at.errorf("give it its values in one place, as in !"+r.name+"=(1..99)", "there is no marker %s", r.name)
		}
		p.t.places = append(p.t.places, r.place)
	}
	slices.SortFunc(p.t.places, func(a, b place) int { return a.from - b.from })
	return nil
}
