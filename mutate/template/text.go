package template

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// A text is a file as characters, each of which knows its bytes, so that parts can be replaced
// and the rest left in whatever encoding it has.
type text struct {
	bytes []byte
	runes []rune
	// offsets has where each character begins, and then the file's length.
	offsets []int
	// wide is the byte order of a file in UTF-16, or nil.
	wide interface {
		binary.ByteOrder
		binary.AppendByteOrder
	}
}

// newText reads the encodings that the games read. Markers are ASCII, so the other characters of an 8-bit
// encoding do not matter.
func newText(src []byte) text {
	t := text{bytes: src}
	switch even := len(src) >= 2 && len(src)%2 == 0; {
	case even && (bytes.HasPrefix(src, []byte("\xff\xfe")) || src[0] != 0 && src[1] == 0):
		t.wide = binary.LittleEndian
	case even && (bytes.HasPrefix(src, []byte("\xfe\xff")) || src[0] == 0 && src[1] != 0):
		t.wide = binary.BigEndian
	}
	for at := 0; at < len(src); {
		r, size := utf8.DecodeRune(src[at:])
		if t.wide != nil {
			r, size = rune(t.wide.Uint16(src[at:])), 2
		} else if r == utf8.RuneError {
			r = rune(src[at])
		}
		if r != '\ufeff' || at > 0 {
			t.runes, t.offsets = append(t.runes, plain(r)), append(t.offsets, at)
		}
		at += size
	}
	t.offsets = append(t.offsets, len(src))
	return t
}

// plain undoes what word processors do to dashes and spaces. The two dashes below 256 are Windows-1252's.
func plain(r rune) rune {
	switch {
	case r == '\u2212' || r == 0x96 || r == 0x97 || unicode.Is(unicode.Pd, r):
		return '-'
	case r != '\n' && r != '\r' && unicode.IsSpace(r):
		return ' '
	}
	return r
}

// replace returns the file with another text at each place. The places are in order.
func (t text) replace(places []place, with func(place) string) []byte {
	out, done := make([]byte, 0, len(t.bytes)), 0
	for _, p := range places {
		out = append(out, t.bytes[done:t.offsets[p.from]]...)
		done = t.offsets[p.to]
		if t.wide == nil {
			out = append(out, with(p)...)
			continue
		}
		for _, unit := range utf16.Encode([]rune(with(p))) {
			out = t.wide.AppendUint16(out, unit)
		}
	}
	return append(out, t.bytes[done:]...)
}

// A line is the code of one, and its comment.
type line struct {
	number int
	// from is where its code begins in the text.
	from    int
	code    []rune
	comment string
}

// Lines returns the file as text, for showing. Markers' lines and columns count in it.
func (t *Template) Lines() []string {
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(t.text.runes))
	return strings.Split(strings.TrimRight(text, "\n\x00"), "\n")
}

func (t text) lines() (lines []line) {
	for from := 0; from < len(t.runes); {
		end, semicolon := from, -1
		for ; end < len(t.runes) && t.runes[end] != '\n' && t.runes[end] != '\r'; end++ {
			if t.runes[end] == ';' && semicolon < 0 {
				semicolon = end
			}
		}
		l := line{number: len(lines) + 1, from: from, code: t.runes[from:end]}
		if semicolon >= 0 {
			l.code, l.comment = t.runes[from:semicolon], string(t.runes[semicolon+1:end])
		}
		lines = append(lines, l)
		if from = end + 1; from < len(t.runes) && t.runes[end] == '\r' && t.runes[from] == '\n' {
			from++
		}
	}
	return lines
}
