package align

import (
	"slices"
	"strconv"
	"strings"
)

// Edits are the changes that lead from one text to another.
type Edits struct {
	base  []string
	fates []fate
}

// Between returns the edits that lead from base to text.
func Between(base, text string) Edits {
	tokens := tokensOf(base)
	return Edits{tokens, versionOf(tokens, text)}
}

// ApplyTo makes the edits in another version of their base. A whole number that both have moved is moved by both
// amounts, as an offset must be when lines come and go. Any other token that both have changed is as in that version.
func (e Edits) ApplyTo(version string) string {
	tokens, our, their := e.base, e.fates, versionOf(e.base, version)
	var merged strings.Builder
	for i := range len(tokens) + 1 {
		merged.WriteString(their[i].before)
		withinRemoved := 0 < i && i < len(tokens) && their[i-1].token == "" && their[i].token == ""
		if !withinRemoved {
			merged.WriteString(our[i].before)
		}
		if i < len(tokens) {
			merged.WriteString(mergeToken(tokens[i], our[i].token, their[i].token))
		}
	}
	return merged.String()
}

func mergeToken(base, ours, theirs string) string {
	if theirs == base {
		return ours
	} else if ours == base {
		return theirs
	}
	from, badBase := strconv.Atoi(base)
	our, badOurs := strconv.Atoi(ours)
	their, badTheirs := strconv.Atoi(theirs)
	if badBase != nil || badOurs != nil || badTheirs != nil {
		return theirs
	}
	return strconv.Itoa(our + their - from)
}

// A fate is what has become of a token: what stands before it that is new, and what stands in its place, or "".
type fate struct{ before, token string }

// versionOf returns the fate in a text of each of the base's tokens, and then of the base's end.
func versionOf(base []string, text string) []fate {
	fates, at, tokens := make([]fate, len(base)+1), 0, tokensOf(text)
	hunks := []Hunk{{Removed: base, Added: tokens}}
	if !slices.EqualFunc(base, tokens, func(a, b string) bool { return a == b || isWord(a) && isWord(b) }) {
		hunks = Hunks(base, tokens) // Tokens have come or gone.
	}
	for _, h := range hunks {
		for _, token := range h.Same {
			fates[at].token = token
			at++
		}
		replaced := min(len(h.Removed), len(h.Added))
		for i, token := range h.Added[:replaced] {
			fates[at+i].token = token
		}
		at += len(h.Removed)
		fates[at].before = strings.Join(h.Added[replaced:], "")
	}
	return fates
}

// isWord reports whether a token, or a text's first, is a word or a number.
func isWord(token string) bool {
	c := token[0] | 0x20 // in lower case
	return 'a' <= c && c <= 'z' || '0' <= token[0] && token[0] <= '9' || token[0] == '-' || token[0] == '+' || token[0] == '.'
}

// tokensOf cuts a text into words, numbers, and the single bytes between them.
func tokensOf(text string) []string {
	tokens := make([]string, 0, len(text)/2)
	for text != "" {
		n := 1
		for isWord(text) && n < len(text) && isWord(text[n:]) {
			n++
		}
		tokens, text = append(tokens, text[:n]), text[n:]
	}
	return tokens
}
