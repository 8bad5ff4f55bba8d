// Package source reads and writes a warrior's file, for any game in which a semicolon
// begins a comment.
package source

import (
	"regexp"

	"brood/engine"
	internal "brood/engine/internal/source"
)

// A Word is a piece of a warrior's code, and where it stands.
type Word struct {
	// Text is the word as it is written, but with look-alike dashes made plain.
	Text string
	// Line and Column are counted from 1, the column in characters.
	Line, Column int
}

// Errorf returns an [*engine.SyntaxError] at the word. The remedy says what to do about it.
func (w Word) Errorf(remedy, format string, args ...any) error {
	at := internal.Word{Line: w.Line, Column: w.Column}
	return at.Errorf(remedy, format, args...)
}

// Read returns what a file's comments say of its warrior, and the words that pattern finds in its code.
//
// The comments are ;name, ;author and ;strategy. What the pattern does not match is passed over,
// so end it with |\S to see every stray character. The file may be in UTF-8, UTF-16 or
// Windows-1252, with any line ending. One that is not text, or is over 1 MiB, is an [*engine.SyntaxError].
//
// The entrant's Keep has the lines that are marked ;keep, counting only lines with words. A game
// whose normal spelling breaks its lines elsewhere must renumber them.
func Read(src []byte, pattern *regexp.Regexp) (engine.Entrant, []Word, error) {
	lines, err := internal.Lines(src)
	if err != nil {
		return engine.Entrant{}, nil, err
	}
	var words []Word
	marks, codeLines := internal.FindMarks(lines), 0
	for _, line := range lines {
		found := line.Words(pattern, -1)
		if len(found) > 0 {
			marks.Note(line.Number, codeLines)
			codeLines++
		}
		for _, w := range found {
			words = append(words, Word{Text: w.Text, Line: w.Line, Column: w.Column})
		}
	}
	e := internal.Describe(lines)
	marks.Fill(&e)
	return e, words, nil
}

// Format returns a file: the comments that [Read] understands, and then the warrior's normal spelling,
// with its kept lines marked.
func Format(e engine.Entrant) string { return internal.Header(e) + internal.Code(e) }

// Plain returns a file that [Read] accepts as UTF-8 with newlines, and without what could steer a terminal.
func Plain(src []byte) string { return internal.Plain(src) }
