// Package diff shows how two warriors differ, token by token, in any game.
package diff

import (
	"slices"
	"strings"
)

const (
	separators = "(), \n"
	// context is the number of unchanged characters shown on either side of a change.
	context = 24
	// maxWork bounds the table of the search. Past it, a stretch counts as replaced.
	maxWork = 1 << 20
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

func hunks(a, b []string) []hunk {
	start, end := 0, 0
	for start < min(len(a), len(b)) && a[start] == b[start] {
		start++
	}
	for end < min(len(a), len(b))-start && a[len(a)-1-end] == b[len(b)-1-end] {
		end++
	}
	first, last := hunk{same: slices.Clip(a[:start])}, hunk{same: a[len(a)-end:]}
	a, b = a[start:len(a)-end], b[start:len(b)-end]
	if len(a)*len(b) > maxWork {
		return []hunk{{first.same, a, b}, last}
	}

	// common[i*width+j] is the longest subsequence that a[i:] and b[j:] share.
	width := len(b) + 1
	common := make([]int32, (len(a)+1)*width)
	for i := len(a) - 1; i >= 0; i-- {
		for j := len(b) - 1; j >= 0; j-- {
			if common[i*width+j] = max(common[(i+1)*width+j], common[i*width+j+1]); a[i] == b[j] {
				common[i*width+j] = common[(i+1)*width+j+1] + 1
			}
		}
	}
	all := []hunk{first}
	for i, j := 0, 0; i < len(a) || j < len(b); {
		switch h := &all[len(all)-1]; {
		case i < len(a) && j < len(b) && a[i] == b[j] && len(h.removed)+len(h.added) > 0:
			all = append(all, hunk{})
		case i < len(a) && j < len(b) && a[i] == b[j]:
			h.same, i, j = append(h.same, a[i]), i+1, j+1
		case j == len(b) || i < len(a) && common[(i+1)*width+j] >= common[i*width+j+1]:
			h.removed, i = append(h.removed, a[i]), i+1
		default:
			h.added, j = append(h.added, b[j]), j+1
		}
	}
	return append(all, last)
}

// Likeness is the share of the shorter text's tokens that the other has too, each
// after the same token. It runs from 0 to 1, and takes no heed of their order.
func Likeness(a, b string) float64 {
	pairs := func(text string) map[[2]string]bool {
		all, previous := map[[2]string]bool{}, ""
		for token := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
			all[[2]string{previous, token}], previous = true, token
		}
		return all
	}
	first, second, shared := pairs(a), pairs(b), 0
	for pair := range first {
		if second[pair] {
			shared++
		}
	}
	return float64(shared) / float64(min(len(first), len(second)))
}

// Show returns one line on which what was removed is marked [-so-], and what was
// added {+so+}. Lines are joined by " / ", and long unchanged stretches shortened.
func Show(before, after string, colour bool) string {
	var shown strings.Builder
	mark := func(open string, part []string, shut, style string) {
		text := open + strings.Join(part, "") + shut
		if colour {
			text = style + text + "\x1b[0m"
		}
		if len(part) > 0 {
			shown.WriteString(text)
		}
	}
	all := hunks(pieces(before), pieces(after))
	for i, h := range all {
		same, head, tail := strings.Join(h.same, ""), context, context
		if i == 0 {
			head = 0
		}
		if i == len(all)-1 {
			tail = 0
		}
		if len(same) > head+tail+context {
			same = same[:head] + "…" + same[len(same)-tail:]
		}
		shown.WriteString(same)
		mark("[-", h.removed, "-]", "\x1b[31m")
		mark("{+", h.added, "+}", "\x1b[32m")
	}
	return strings.ReplaceAll(shown.String(), "\n", " / ")
}
