package source

import (
	"fmt"
	"regexp"
	"unicode"
	"unicode/utf8"

	"brood/engine"
)

// A Word is a token, and where it stands.
type Word struct {
	Text         string
	Line, Column int
}

// Errorf returns a mistake at the word.
func (w Word) Errorf(remedy, format string, args ...any) *engine.SyntaxError {
	return &engine.SyntaxError{Line: w.Line, Column: w.Column, Cause: fmt.Sprintf(format, args...), Remedy: remedy}
}

// Quoted is the word as an error should show it.
func (w Word) Quoted() string {
	if runes := []rune(w.Text); len(runes) > 30 {
		return fmt.Sprintf("%q…", string(runes[:30]))
	}
	return fmt.Sprintf("%q", w.Text)
}

// Words returns what the pattern finds in a line's code, in which any white space is a space.
func (l Line) Words(pattern *regexp.Regexp) (words []Word) {
	plain := []rune(l.Code)
	for i, r := range plain {
		if unicode.IsSpace(r) {
			plain[i] = ' '
		}
	}
	code, column, counted := string(plain), 1, 0
	for _, span := range pattern.FindAllStringIndex(code, -1) {
		column, counted = column+utf8.RuneCountInString(code[counted:span[0]]), span[0]
		words = append(words, Word{code[span[0]:span[1]], l.Number, column})
	}
	return words
}
