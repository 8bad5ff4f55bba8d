// Package diff shows how two warriors differ, token by token, in any game.
package diff

import (
	"slices"
	"strings"

	"brood/mutate/align"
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

// A Change is a stretch that both texts have, then what was removed, and what was added.
type Change struct {
	Same    string `json:"same"`
	Removed string `json:"removed,omitempty"`
	Added   string `json:"added,omitempty"`
}

// Changes leads from one text to the other, with long unchanged stretches shortened.
func Changes(before, after string) (changes []Change) {
	all := align.Hunks(pieces(before), pieces(after))
	for i, h := range all {
		same, head, tail := h.Same, context, context
		if i == 0 {
			head = 0
		}
		if i == len(all)-1 {
			tail = 0
		}
		if len(same) > head+tail+context {
			same = slices.Concat(same[:head], []string{"…"}, same[len(same)-tail:])
		}
		changes = append(changes, Change{strings.Join(same, ""), strings.Join(h.Removed, ""), strings.Join(h.Added, "")})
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
