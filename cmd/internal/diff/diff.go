// Package diff shows how two warriors differ, token by token, in any game.
package diff

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sergi/go-diff/diffmatchpatch"
)

const (
	separators = "(), \n"
	// context is the number of unchanged pieces shown on either side of a change.
	context = 12
)

// pieces cuts text into tokens and the single characters between them.
func pieces(text string) (all []string) {
	for text != "" {
		n := strings.IndexAny(text, separators)
		if n < 0 {
			n = len(text)
		}
		n = max(n, 1)
		all, text = append(all, text[:n]), text[n:]
	}
	return all
}

// A hunk is a stretch that both have, then what the first has in place of the second.
type hunk struct{ same, removed, added []string }

// hunks leads from a to b by the fewest changes. The last has no change.
func hunks(a, b []string) []hunk {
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

	var all []hunk
	var h hunk
	for _, d := range differ.DiffMainRunes(spell(a), spell(b), false) {
		n := utf8.RuneCountInString(d.Text)
		switch d.Type {
		case diffmatchpatch.DiffDelete:
			h.removed, a = append(h.removed, a[:n]...), a[n:]
		case diffmatchpatch.DiffInsert:
			h.added, b = append(h.added, b[:n]...), b[n:]
		case diffmatchpatch.DiffEqual:
			if h.changes() {
				all, h = append(all, h), hunk{}
			}
			h.same, a, b = append(h.same, a[:n]...), a[n:], b[n:]
		}
	}
	if h.changes() {
		all, h = append(all, h), hunk{}
	}
	return append(all, h)
}

func (h hunk) changes() bool { return len(h.removed)+len(h.added) > 0 }

// A Change is a stretch that both texts have, then what was removed, and what was added.
type Change struct {
	Same    string `json:"same"`
	Removed string `json:"removed,omitempty"`
	Added   string `json:"added,omitempty"`
}

// Changes leads from one text to the other, with long unchanged stretches shortened.
func Changes(before, after string) (changes []Change) {
	all := hunks(pieces(before), pieces(after))
	for i, h := range all {
		same, head, tail := h.same, context, context
		if i == 0 {
			head = 0
		}
		if i == len(all)-1 {
			tail = 0
		}
		if len(same) > head+tail+context {
			same = slices.Concat(same[:head], []string{"…"}, same[len(same)-tail:])
		}
		changes = append(changes, Change{strings.Join(same, ""), strings.Join(h.removed, ""), strings.Join(h.added, "")})
	}
	return changes
}

// Show returns the changes on one line, with what was removed marked [-so-], and
// what was added {+so+}. Lines are joined by " / ".
func Show(before, after string, colour bool) string {
	var shown strings.Builder
	mark := func(open, part, shut, style string) {
		if colour {
			open, shut = style+open, shut+"\x1b[0m"
		}
		if part != "" {
			shown.WriteString(open + part + shut)
		}
	}
	for _, change := range Changes(before, after) {
		shown.WriteString(change.Same)
		mark("[-", change.Removed, "-]", "\x1b[31m")
		mark("{+", change.Added, "+}", "\x1b[32m")
	}
	return strings.ReplaceAll(shown.String(), "\n", " / ")
}
