package redcode

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"brood/engine"
	"brood/engine/internal/source"
)

// A token is a word, a number or a sign, and where it was written.
type token struct {
	text         string
	equ          *token // the name of the EQU whose text it is part of, or nil
	line, column int32
	kind         tokenKind
	spaced       bool // White space comes before it.
	apart        bool // It stands for a name that follows a name, so their digits do not join.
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
func (t token) is(text string) bool {
	return len(t.text) == len(text) && strings.EqualFold(t.text, text)
}

func (t token) withNumber(n int) token {
	t.kind, t.text = number, strconv.Itoa(n)
	return t
}

// cost is the work of handling t. A very long token counts as several.
func (t token) cost() int { return 1 + len(t.text)/32 }

func (t token) errorf(remedy, format string, args ...any) *engine.SyntaxError {
	cause := fmt.Sprintf(format, args...)
	if t.equ != nil {
		cause += fmt.Sprintf(", in the EQU %.40q of line %d", t.equ.text, t.equ.line)
	}
	return &engine.SyntaxError{Line: int(t.line), Column: int(t.column), Cause: cause, Remedy: remedy}
}

// startOf is the first column of a line.
func startOf(l source.Line) token { return token{line: int32(l.Number), column: 1} }

// A line is some tokens, never none.
type line []token

// String spells the tokens without spaces, but for those that keep two words or numbers apart.
func (l line) String() string {
	var text strings.Builder
	for i, t := range l {
		if i > 0 && t.kind != sign && l[i-1].kind != sign && t.spaced {
			text.WriteByte(' ')
		}
		text.WriteString(t.text)
	}
	return text.String()
}

func (l line) cost() (sum int) {
	for _, t := range l {
		sum += t.cost()
	}
	return sum
}

func isWordStart(r rune) bool { return r == '_' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
func isDigit(r rune) bool     { return '0' <= r && r <= '9' }
func isWordPart(r rune) bool  { return isWordStart(r) || isDigit(r) }

// prefixLength counts the ASCII characters at the start of text that pass a test.
func prefixLength(text string, test func(rune) bool) (n int) {
	for n < len(text) && test(rune(text[n])) {
		n++
	}
	return n
}

// scan appends the tokens of text. It stops once there are too many for a line.
func scan(tokens line, text string, lineNumber, column int) line {
	spaced := false
	for text != "" && len(tokens) <= maxLineTokens {
		t := token{line: int32(lineNumber), column: int32(column), spaced: spaced}
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case isDigit(r):
			t.kind, size = number, prefixLength(text, isDigit)
		case isWordStart(r):
			t.kind, size = word, prefixLength(text, isWordPart)
		}
		t.text, text = text[:size], text[size:]
		column += utf8.RuneCountInString(t.text)
		spaced = unicode.IsSpace(r)
		if !spaced {
			tokens = append(tokens, t)
		}
	}
	return tokens
}

// beginsWith reports whether the first word of a comment is that keyword.
func beginsWith(comment, keyword string) bool {
	return strings.EqualFold(comment[:prefixLength(comment, isWordPart)], keyword)
}

func hasCode(l source.Line) bool { return strings.TrimSpace(l.Code) != "" }

// isHeading reports whether l is a ;redcode line. With a space after the semicolon it is prose.
func isHeading(l source.Line) bool { return !hasCode(l) && beginsWith(l.Comment, "redcode") }

// split cuts a file at its first two ;redcode lines. The warrior is the body, which
// is all of a file that has none. What comes before may be the head of a mail.
func split(file []source.Line) (before, body, after []source.Line) {
	first := slices.IndexFunc(file, isHeading)
	before, body = file[:first+1], file[first+1:]
	if second := slices.IndexFunc(body, isHeading); second >= 0 {
		body, after = body[:second], body[second:]
	}
	return before, body, after
}

// scanLines joins the lines that end in a backslash, and drops every comment but ;assert.
// If commentsContinue, as in pMARS 0.9.2, a comment that ends in a backslash swallows
// the next line, and swallowed is the first line of code that was lost so.
func scanLines(file []source.Line, commentsContinue bool) (lines []line, swallowed *source.Line) {
	lines = make([]line, 0, len(file))
	tokens := make(line, 0, 32)
	endLine := func() {
		if len(tokens) > 0 {
			lines = append(lines, slices.Clone(tokens))
			tokens = tokens[:0]
		}
	}
	inComment := false
	for i, l := range file {
		if i > 0 && l.Number > file[i-1].Number+1 { // An empty line came between.
			endLine()
			inComment = false
		}
		code, continued := strings.CutSuffix(l.Code, `\`)
		switch {
		case !inComment:
			tokens = scan(tokens, code, l.Number, 1)
			if len(tokens) == 0 {
				tokens = scanAssertion(tokens, l.Comment, l.Number, utf8.RuneCountInString(code)+2)
			}
		case swallowed == nil && hasCode(l):
			swallowed = &file[i]
		}
		inComment = commentsContinue && strings.HasSuffix(l.Comment, `\`) || inComment && continued && l.Comment == ""
		if !continued || l.Comment != "" {
			endLine()
		}
	}
	endLine()
	return lines, swallowed
}

// scanAssertion fills an empty line with the tokens of a comment, if it is an ;assert.
func scanAssertion(empty line, comment string, lineNumber, column int) line {
	if !beginsWith(strings.TrimSpace(comment), "assert") {
		return empty
	}
	comment, _, _ = strings.Cut(comment, ";")
	tokens := scan(empty, comment, lineNumber, column)
	if len(tokens) == 1 {
		return empty
	}
	tokens[0].kind = assertion
	return tokens
}
