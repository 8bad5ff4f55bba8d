// Package align finds what two versions of a warrior's text share, and joins the changes of two versions.
package align

import (
	"unicode/utf8"

	"github.com/sergi/go-diff/diffmatchpatch"
)

// A Hunk is a stretch that two lists share, then what the second has in place of what the first has.
type Hunk struct{ Same, Removed, Added []string }

func (h Hunk) changes() bool { return len(h.Removed)+len(h.Added) > 0 }

// Hunks leads from a to b by the fewest changes. The last has no change.
func Hunks(a, b []string) []Hunk {
	// The library compares characters, so each different piece gets one, from above the surrogates.
	const firstLetter = 0xe000
	letters := map[string]rune{}
	spell := func(pieces []string) (text []rune) {
		for _, piece := range pieces {
			if letters[piece] == 0 {
				letters[piece] = firstLetter + rune(len(letters))
			}
			text = append(text, letters[piece])
		}
		return text
	}
	differ := diffmatchpatch.New()
	differ.DiffTimeout = 0 // With a limit it settles for more changes than there are.

	var all []Hunk
	var h Hunk
	for _, d := range differ.DiffMainRunes(spell(a), spell(b), false) {
		n := utf8.RuneCountInString(d.Text)
		switch d.Type {
		case diffmatchpatch.DiffDelete:
			h.Removed, a = append(h.Removed, a[:n]...), a[n:]
		case diffmatchpatch.DiffInsert:
			h.Added, b = append(h.Added, b[:n]...), b[n:]
		case diffmatchpatch.DiffEqual:
			if h.changes() {
				all, h = append(all, h), Hunk{}
			}
			h.Same, a, b = append(h.Same, a[:n]...), a[n:], b[n:]
		}
	}
	if h.changes() {
		all, h = append(all, h), Hunk{}
	}
	return append(all, h)
}
