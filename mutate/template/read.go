package template

import (
	"bytes"
	"errors"
	"slices"
	"unicode/utf8"

	"brood/engine"
)

// A Reader makes a warrior of a file, as a game's Parse does.
type Reader func(src []byte) (engine.Entrant, error)

// Admitting returns the reader that accepts only sound entries.
func Admitting(game engine.Game) Reader {
	return func(src []byte) (engine.Entrant, error) { return engine.Admit(game, src) }
}

// Read returns the warrior with the chosen values. The columns of its errors and warnings are those of the marked file.
func (t *Template) Read(c Choice, read Reader) (engine.Entrant, error) {
	e, err := read(t.Fill(c))
	mistakes := slices.Clone(e.Warnings)
	for m, _ := errors.AsType[*engine.SyntaxError](err); m != nil; m = m.More {
		mistakes = append(mistakes, m)
	}
	if len(mistakes) > 0 {
		lines := t.text.lines()
		for _, m := range mistakes {
			if 0 < m.Line && m.Line <= len(lines) {
				m.Column = t.columnBeforeFilling(c, lines[m.Line-1], m.Column)
			}
		}
	}
	return e, err
}

// ReadAtStart reads a file that may have markers. They stand for their starts, or without one for their middle values.
// The template is nil if it has none. The entrant's Text has the values.
func (s Source) ReadAtStart(read Reader) (engine.Entrant, *Template, error) {
	const largest = 64 << 10 // No real warrior is near it.
	plain, refusal := read(s.Text)
	if plain.Text = string(s.Text); !bytes.ContainsRune(s.Text, '!') || len(s.Text) > largest {
		return plain, nil, refusal
	}
	t, warnings, err := s.Parse()
	plain.Warnings = append(plain.Warnings, warnings...)
	if err != nil && refusal != nil { // The game knows nothing of markers, so its own complaint may be of a sound one.
		return plain, nil, err
	} else if refusal != nil && len(warnings) > 0 && len(t.Markers) == 0 {
		return plain, nil, warnings[0]
	} else if err != nil || len(t.Markers) == 0 {
		return plain, nil, refusal
	}
	start, _ := t.Start()
	e, err := t.Read(start, read)
	if err != nil && refusal != nil && len(warnings) > 0 { // What was meant as a marker is the likelier cause.
		return e, t, warnings[0]
	} else if refusal == nil && (err != nil || engine.SameCode(e, plain)) { // They are only in prose.
		return plain, nil, nil
	}
	e.Text = string(t.Fill(start))
	return e, t, err
}

func (t *Template) columnBeforeFilling(c Choice, l line, column int) int {
	for _, p := range t.places {
		first, length := p.from-l.from+1, utf8.RuneCountInString(t.Markers[p.marker].Value(c[p.marker]))
		switch {
		case p.from < l.from:
		case column < first || first > len(l.code):
			return column
		case column < first+length:
			return first
		default:
			column += p.to - p.from - length
		}
	}
	return column
}

// Settled returns a choice in which each marker has its start, unless that gives other code. So a marker that does nothing keeps its value.
func (t *Template) Settled(c Choice, read Reader) Choice {
	own, err := read(t.Fill(c))
	for i := 0; i < len(c) && err == nil; i++ {
		if start := t.Markers[i].Start; start >= 0 && c[i] != start {
			other := slices.Clone(c)
			other[i] = start
			if e, refused := read(t.Fill(other)); refused == nil && engine.SameCode(e, own) {
				c = other
			}
		}
	}
	return c
}

// Varying returns the source with some EQUs to vary: those in names, but for those in except, and any whose
// value makes no difference, such as one inside FOR 0.
func (s Source) Varying(names, except []string, read Reader) (Source, error) {
	s.Vary = names
	t, _, err := s.Parse()
	if err != nil || len(names) == 0 {
		return s, err
	}
	if err := t.equs.CheckEqus(except); err != nil {
		return s, err
	}
	start, _ := t.Start()
	own, refused := read(t.Fill(start))
	for i, m := range t.Markers {
		other := slices.Clone(start)
		other[i] = (other[i] + m.Len()/3) % m.Len()
		e, err := read(t.Fill(other))
		isIdle := refused == nil && err == nil && engine.SameCode(e, own)
		if m.varied && (isIdle || slices.Contains(except, m.Name)) {
			s.Except = append(s.Except, m.Line)
		}
	}
	return s, nil
}
