package redcode

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"brood/engine"
	"brood/engine/internal/source"
)

// A token is a word, a number or a sign, and where it was written.
type token struct {
	text         string
	number       int64
	kind         tokenKind
	line, column int
}

type tokenKind uint8

const (
	sign tokenKind = iota
	word
	number
	// assertion begins the line of an ;assert.
	assertion
)

// is reports whether t is that keyword, in any case, or that sign.
func (t token) is(text string) bool { return t.kind != number && strings.EqualFold(t.text, text) }

func (t token) withNumber(n int) token {
	t.kind, t.number, t.text = number, int64(n), strconv.Itoa(n)
	return t
}

func (t token) errorf(remedy, format string, args ...any) *engine.SyntaxError {
	return &engine.SyntaxError{Line: t.line, Column: t.column, Cause: fmt.Sprintf(format, args...), Remedy: remedy}
}

// A line is some tokens, never none.
type line []token

func isWordStart(r rune) bool { return r == '_' || r < unicode.MaxASCII && unicode.IsLetter(r) }
func isDigit(r rune) bool     { return '0' <= r && r <= '9' }

func scan(text string, lineNumber, column int) (tokens line) {
	runes := []rune(text)
	tokens = make(line, 0, min(len(runes), 12))
	for at := 0; at < len(runes); {
		t, first := token{line: lineNumber, column: column + at}, at
		switch at++; {
		case unicode.IsSpace(runes[first]):
			continue
		case isDigit(runes[first]):
			for t.kind = number; at < len(runes) && isDigit(runes[at]); at++ {
			}
			t.number, _ = strconv.ParseInt(string(runes[first:at]), 10, 64) // It saturates, as in pMARS.
		case isWordStart(runes[first]):
			for t.kind = word; at < len(runes) && (isWordStart(runes[at]) || isDigit(runes[at])); at++ {
			}
		}
		t.text = string(runes[first:at])
		tokens = append(tokens, t)
	}
	return tokens
}

// body returns the lines from the first ;redcode up to the next, or all of a
// file that has none. What comes before may be the head of a mail.
func body(file []source.Line) []source.Line {
	heading := func(l source.Line) bool {
		words := scan(l.Comment[:min(len(l.Comment), 8)], 0, 0)
		return strings.TrimSpace(l.Code) == "" && len(words) > 0 && words[0].is("redcode")
	}
	file = file[slices.IndexFunc(file, heading)+1:]
	if next := slices.IndexFunc(file, heading); next >= 0 {
		return file[:next]
	}
	return file
}

// scanLines joins the lines that end in a backslash, and drops every comment but ;assert.
func scanLines(file []source.Line) (lines []line) {
	var tokens line
	inComment := false
	for _, l := range file {
		code, continued := strings.CutSuffix(l.Code, `\`)
		if !inComment {
			if more := scan(code, l.Number, 1); len(tokens) == 0 {
				tokens = more
			} else {
				tokens = append(tokens, more...)
			}
			comment, _, _ := strings.Cut(l.Comment, ";")
			if words := scan(comment, l.Number, len([]rune(code))+2); len(tokens) == 0 && len(words) > 1 && words[0].is("assert") {
				tokens, words[0].kind = words, assertion
			}
		}
		// pMARS continues a comment too, and so swallows the next line.
		inComment = strings.HasSuffix(l.Comment, `\`) || inComment && continued && l.Comment == ""
		if len(tokens) > 0 && (!continued || l.Comment != "") {
			lines, tokens = append(lines, tokens), nil
		}
	}
	if len(tokens) > 0 {
		lines = append(lines, tokens)
	}
	return lines
}
