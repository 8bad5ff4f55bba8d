package vna

import (
	"slices"
	"strings"
	"unicode"

	"brood/engine/internal/source"
)

// A piece is one of the file's lines, within a line of the warrior.
type piece struct {
	number int // in the file
	offset int // of its first character in the joined text
}

// load makes the warrior's next line the parser's text, and returns the rest of the file. A line
// goes on in the next that has code if it ends in "," or "(" inside a call.
func (p *parser) load(file []source.Line) (rest []source.Line) {
	p.text, p.pieces, p.at = p.text[:0], p.pieces[:0], 0
	open := 0
	for i, raw := range file {
		code := strings.TrimRightFunc(raw.Code, unicode.IsSpace)
		if code == "" {
			continue
		}
		p.pieces = append(p.pieces, piece{number: raw.Number, offset: len(p.text)})
		p.text = slices.Grow(p.text, len(code))
		for _, r := range code {
			p.text = append(p.text, r)
		}
		open += strings.Count(code, "(") - strings.Count(code, ")")
		unfinished := strings.HasSuffix(code, ",") || strings.HasSuffix(code, "(")
		if open <= 0 || !unfinished {
			return file[i+1:]
		}
	}
	return nil
}

// position returns the line and column in the file of a character of the parser's text.
func (p *parser) position(at int) (line, column int) {
	in := p.pieces[0]
	for _, next := range p.pieces[1:] {
		if next.offset <= at {
			in = next
		}
	}
	return in.number, at - in.offset + 1
}
