// Package source reads and writes what the games' files have in common: the
// many ways of saving text, and the comments that name a warrior.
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

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

// A Line is one line of a file, split at its first semicolon.
type Line struct {
	Number  int    // counted from 1
	Code    string // with look-alike dashes and spaces made plain
	Comment string
}

// Lines decodes a file in UTF-8, UTF-16 or Windows-1252, with any line ending.
func Lines(src []byte) ([]Line, error) {
	if len(src) > maxBytes {
		return nil, &engine.SyntaxError{Line: 1, Column: 1,
			Cause: "the file is over 1 MiB", Remedy: "check that it is a warrior"}
	}
	text := lineEnds.Replace(strings.TrimPrefix(decode(src), "\ufeff"))
	var lines []Line
	for raw := range strings.SplitSeq(text, "\n") {
		if before, _, binary := strings.Cut(raw, "\x00"); binary {
			return nil, &engine.SyntaxError{Line: len(lines) + 1, Column: utf8.RuneCountInString(before) + 1,
				Cause: "this is not a text file", Remedy: "save the warrior as plain text"}
		}
		code, comment, _ := strings.Cut(raw, ";")
		lines = append(lines, Line{Number: len(lines) + 1, Code: lookalikes.Replace(code), Comment: comment})
	}
	return lines, nil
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

// Describe returns an entrant, without its warrior, from the ;name, ;author
// and ;strategy comments that have a line to themselves.
func Describe(lines []Line) engine.Entrant {
	var e engine.Entrant
	for _, line := range lines {
		if strings.TrimSpace(line.Code) != "" {
			continue
		}
		key, value, _ := strings.Cut(oneLine(line.Comment), " ")
		switch key = strings.TrimSuffix(strings.ToLower(key), ":"); {
		case key == "name" && e.Name == "":
			e.Name = value
		case key == "author" && e.Author == "":
			e.Author = value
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
		if value = oneLine(value); value != "" {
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

// oneLine turns each run of white space and control characters into one space,
// so that the text can neither leave its comment nor steer a terminal.
func oneLine(s string) string {
	return strings.Join(strings.FieldsFunc(s, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r)
	}), " ")
}
