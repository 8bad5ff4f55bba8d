// Package source reads and writes what the games' files have in common: the
// many ways of saving text, and the comments that name a warrior.
// Package [brood/engine/source] is the part of it that other modules may use.
package source

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	xunicode "golang.org/x/text/encoding/unicode"

	"brood/engine"
)

// maxBytes is the size of the largest file that any game reads.
const maxBytes = 1 << 20

// lookalikes undoes what editors, word processors and web pages do to plain
// text, one character for one so that columns stay true.
var lookalikes = strings.NewReplacer(
	"\u2010", "-", "\u2011", "-", "\u2012", "-", "\u2013", "-", "\u2014", "-", "\u2015", "-",
	"\u2212", "-", "\ufe63", "-", "\uff0d", "-",
	"\u200b", " ", "\ufeff", " ", "\x1a", " ",
)

// isSeparator reports whether r is one of Unicode's own line ends, which most editors do not show as such.
func isSeparator(r rune) bool { return r == '\u0085' || r == '\u2028' || r == '\u2029' }

// A Line is one line of a file, split at its first semicolon.
type Line struct {
	Number  int    // counted from 1
	Code    string // with look-alike dashes and spaces made plain
	Comment string
	// Commented is set if it has a semicolon, even one that nothing follows.
	Commented bool
	Bytes     int // its length in UTF-8, without white space at the end
}

// Lines decodes a file in UTF-8, UTF-16 or Windows-1252, with any line ending.
// It leaves out the empty lines.
func Lines(src []byte) ([]Line, error) {
	if len(src) > maxBytes {
		return nil, &engine.SyntaxError{Line: 1, Column: 1,
			Cause: "the file is over 1 MiB", Remedy: "check that it is a warrior"}
	}
	text := strings.TrimPrefix(decode(src), "\ufeff")
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	text = replaceSeparators(text)
	text = trimPadding(text)
	lines := make([]Line, 0, min(strings.Count(text, "\n"), len(text)/2)+1)
	number := 0
	for raw := range strings.SplitSeq(text, "\n") {
		number++
		if raw == "" {
			continue
		}
		if before, _, binary := strings.Cut(raw, "\x00"); binary {
			return nil, &engine.SyntaxError{Line: number, Column: utf8.RuneCountInString(before) + 1,
				Cause: "this is not a text file", Remedy: "save the warrior as plain text"}
		}
		code, comment, commented := strings.Cut(raw, ";")
		if strings.ContainsFunc(code, isUnusual) {
			code = lookalikes.Replace(code)
		}
		lines = append(lines, Line{Number: number, Code: code, Comment: comment, Commented: commented, Bytes: len(strings.TrimRight(raw, " \t"))})
	}
	return lines, nil
}

// Plain returns a file as UTF-8 with newlines, and with ordinary spaces and dashes in its code. Characters that could
// steer a terminal become spaces. A file that is not text gives "".
func Plain(src []byte) string {
	lines, _ := Lines(src)
	var text strings.Builder
	number := 1
	for _, l := range lines {
		text.WriteString(strings.Repeat("\n", l.Number-number))
		number = l.Number + 1
		code := strings.Map(plainSpace, l.Code)
		if l.Commented {
			code += ";" + strings.Map(plainSpace, l.Comment)
		}
		text.WriteString(code + "\n")
	}
	return text.String()
}

func plainSpace(r rune) rune {
	if r != '\t' && (unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
		return ' '
	}
	return r
}

// isUnusual reports whether r could be a look-alike.
func isUnusual(r rune) bool { return r > unicode.MaxASCII || r == '\x1a' }

// replaceSeparators turns Unicode's line ends into newlines. In a file with ordinary line ends, only
// those end a comment, so that what looks like a comment is never code.
func replaceSeparators(text string) string {
	if !strings.ContainsFunc(text, isSeparator) {
		return text
	}
	ordinary := strings.Contains(text, "\n")
	inComment := false
	return strings.Map(func(r rune) rune {
		switch {
		case r == ';':
			inComment = ordinary
		case r == '\n':
			inComment = false
		case isSeparator(r) && !inComment:
			return '\n'
		}
		return r
	}, text)
}

// trimPadding drops the zero bytes that some programs leave after a text.
func trimPadding(text string) string {
	trimmed := strings.TrimRight(text, "\x00\x1a\n\t ")
	if zero := strings.IndexByte(text, 0); trimmed != "" && zero >= len(trimmed) {
		return text[:zero]
	}
	return text
}

func decode(src []byte) string {
	var enc encoding.Encoding
	// Without a mark, UTF-16 shows in the zero byte of its first character.
	switch wide := len(src) >= 2 && len(src)%2 == 0; {
	case bytes.HasPrefix(src, []byte("\xff\xfe")), wide && src[0] != 0 && src[1] == 0:
		enc = xunicode.UTF16(xunicode.LittleEndian, xunicode.IgnoreBOM)
	case bytes.HasPrefix(src, []byte("\xfe\xff")), wide && src[0] == 0 && src[1] != 0:
		enc = xunicode.UTF16(xunicode.BigEndian, xunicode.IgnoreBOM)
	case utf8.Valid(src), bytes.HasPrefix(src, []byte("\ufeff")):
		enc = xunicode.UTF8
	default:
		enc = charmap.Windows1252
	}
	text, _ := enc.NewDecoder().Bytes(src) // These decoders replace what they cannot read.
	return string(text)
}

// Continued begins the comment in which a long ;strategy goes on.
const Continued = "strategy   "

// Describe returns an entrant, without its warrior, from the ;name, ;author
// and ;strategy comments that have a line to themselves. The first name and author count.
// It warns of the first comment that some editors would show as two lines.
func Describe(lines []Line) engine.Entrant {
	var e engine.Entrant
	for _, line := range lines {
		if e.Warnings == nil && strings.ContainsFunc(strings.TrimSpace(line.Comment), isSeparator) {
			at := Word{Line: line.Number, Column: utf8.RuneCountInString(line.Code) + 1}
			e.Warnings = append(e.Warnings, at.Errorf("use an ordinary line end if code follows", "this comment goes on past a Unicode line separator"))
		}
		if strings.TrimSpace(line.Code) != "" {
			continue
		}
		key, value, _ := strings.Cut(OneLine(line.Comment), " ")
		switch key = strings.TrimSuffix(strings.ToLower(key), ":"); {
		case key == "name" && e.Name == "":
			e.Name = value
		case key == "author" && e.Author == "":
			e.Author = value
		case strings.HasPrefix(line.Comment, Continued) && value != "" && e.Notes != nil:
			e.Notes[len(e.Notes)-1] += " " + value
		case key == "strategy" && value != "":
			e.Notes = append(e.Notes, value)
		}
	}
	return e
}

// Header returns the comments that Describe reads back as e's.
func Header(e engine.Entrant) string {
	var header strings.Builder
	add := func(key, value string) {
		if value = OneLine(value); value != "" {
			header.WriteString(";" + key + " " + value + "\n")
		}
	}
	add("name", e.Name)
	add("author", e.Author)
	for _, note := range e.Notes {
		add("strategy", note)
	}
	return header.String()
}

// OneLine turns each run of white space and control characters into one space, and
// drops the invisible format characters, such as those that reverse the writing direction.
// So the text can neither leave its comment nor steer a terminal.
func OneLine(s string) string {
	visible := strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII && unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, s)
	return strings.Join(strings.FieldsFunc(visible, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r)
	}), " ")
}
