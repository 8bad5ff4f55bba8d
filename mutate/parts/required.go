package parts

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
)

// Requiring returns a grammar in which every design has a part for each word: one of that kind, or one with the
// word in its name. It fails if there is no such design.
func (g *Grammar) Requiring(words []string) (*Grammar, error) {
	if len(words) == 0 {
		return g, nil
	} else if g == nil {
		return nil, errors.New("a design is made of parts, and this run has none")
	}
	all := slices.Collect(maps.Values(g.byName))
	for _, word := range words {
		if !slices.ContainsFunc(all, func(p *part) bool { return p.isA(word) }) {
			return nil, fmt.Errorf("this game has no part %q; it has these kinds and parts:%s", word, g.list())
		}
	}
	narrowed := *g
	narrowed.required = words
	if _, ok := narrowed.design(rand.New(rand.NewPCG(0, 0))); !ok {
		if len(words) == 1 {
			return nil, fmt.Errorf("no design with %s fits these rules, such as the limit on length", words[0])
		}
		return nil, fmt.Errorf("no design has %s together, and fits these rules; ask for fewer parts", strings.Join(words, " and "))
	}
	return &narrowed, nil
}

// isA takes a word in the singular or the plural, as the groups of a hill are named.
func (p *part) isA(word string) bool {
	singular := strings.TrimSuffix(word, "s")
	return slices.ContainsFunc(append(strings.Split(p.name, "-"), p.name, p.kind), func(own string) bool { return strings.TrimSuffix(own, "s") == singular })
}

// list has a line for each kind, with its parts.
func (g *Grammar) list() (text string) {
	for _, kind := range slices.Sorted(maps.Keys(g.byKind)) {
		var names []string
		for _, p := range slices.Compact(slices.Clone(g.byKind[kind])) {
			names = append(names, p.name)
		}
		text += fmt.Sprintf("\n  %s: %s", kind, strings.Join(names, ", "))
	}
	return text
}

func (g *Grammar) hasRequired(root *node) bool {
	for _, word := range g.required {
		if !slices.ContainsFunc(root.all(), func(n *node) bool { return n.isA(word) }) {
			return false
		}
	}
	return true
}

// growRequired draws a whole warrior that has the required parts, or returns nil.
func (g *Grammar) growRequired(rng *rand.Rand) *node {
	const tries = 500
	for range tries {
		if root := g.grow(rng, rootKind, nil, 0); root == nil || g.hasRequired(root) {
			return root
		}
	}
	return nil
}
