package source

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"brood/engine"
)

// KeepComment is what a kept line ends in when it is written.
const KeepComment = " ;keep"

// keepMark matches ;keep, which more words may follow, or a comment that is just that word.
var keepMark = regexp.MustCompile(`(?i);keep($|[^\pL\pN_-])|;\s*keep\s*($|;)`)

// WithoutKeep returns a comment, as a [Line] has it, up to its ;keep, and whether it has one.
func WithoutKeep(comment string) (string, bool) {
	span := keepMark.FindStringIndex(";" + comment)
	if span == nil {
		return comment, false
	}
	return strings.TrimRight(comment[:max(span[0]-1, 0)], " \t"), true
}

// Marks follows a file's ;keep comments to the lines of its warrior. Its zero value has none.
type Marks struct {
	// at has each mark by its line in the file, and used those that keep something.
	at   map[int]Word
	used map[int]bool
	// kept has lines of the normal spelling.
	kept map[int]bool
}

// FindMarks returns those of a file.
func FindMarks(lines []Line) Marks {
	m := Marks{at: map[int]Word{}, used: map[int]bool{}, kept: map[int]bool{}}
	for _, line := range lines {
		if line.Comment == "" {
			continue
		}
		comment := ";" + line.Comment
		if span := keepMark.FindStringIndex(comment); span != nil {
			column := utf8.RuneCountInString(line.Code+comment[:span[0]]) + 1
			m.at[line.Number] = Word{Line: line.Number, Column: column}
		}
	}
	return m
}

// On reports whether a line of the file has a mark.
func (m Marks) On(fileLine int) bool {
	_, marked := m.at[fileLine]
	return marked
}

// Note says that a line of the file went into a line of the normal spelling, counted from 0.
func (m Marks) Note(fileLine, line int) {
	if m.On(fileLine) {
		m.used[fileLine] = true
		m.kept[line] = true
	}
}

// Fill sets e's Keep, and warns of each mark that keeps nothing.
func (m Marks) Fill(e *engine.Entrant) {
	e.Keep = slices.Sorted(maps.Keys(m.kept))
	for _, fileLine := range slices.Sorted(maps.Keys(m.at)) {
		if !m.used[fileLine] {
			warning := m.at[fileLine].Errorf("put it after the code to keep, on the same line", "this ;keep keeps nothing")
			e.Warnings = append(e.Warnings, warning)
		}
	}
}

// Code returns e's normal spelling, with its kept lines marked, and a last newline.
func Code(e engine.Entrant) string {
	var code strings.Builder
	for i, line := range strings.Split(e.Warrior.String(), "\n") {
		code.WriteString(line)
		if slices.Contains(e.Keep, i) {
			code.WriteString(KeepComment)
		}
		code.WriteString("\n")
	}
	return code.String()
}
