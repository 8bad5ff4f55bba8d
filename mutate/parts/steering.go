package parts

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
)

// A steering narrows the designs of a grammar. A word stands for the parts of that kind, and those with the word in their names.
type steering struct {
	// Every design has a part for each word that is required, none for those avoided, and the part exactly, if that is not nil.
	required, avoided []string
	exactly           *part
}

func (s steering) isSet() bool { return len(s.required)+len(s.avoided) > 0 }

// Steered returns a grammar in which every design has a part for each required word, and none for an avoided one.
// It fails if there is no such design.
func (g *Grammar) Steered(required, avoided []string) (*Grammar, error) {
	if len(required)+len(avoided) == 0 {
		return g, nil
	} else if g == nil {
		return nil, errors.New("a design is made of parts, and this run has none")
	}
	all := slices.Collect(maps.Values(g.byName))
	for _, word := range slices.Concat(required, avoided) {
		if !slices.ContainsFunc(all, func(p *part) bool { return p.isA(word) }) {
			return nil, fmt.Errorf("this game has no part %q; it has these kinds and parts:%s", word, g.list())
		}
	}
	narrowed := *g
	narrowed.steering = steering{required: required, avoided: avoided}
	if _, ok := narrowed.design(rand.New(rand.NewPCG(0, 0))); ok {
		return &narrowed, nil
	} else if len(required) == 1 && len(avoided) == 0 {
		return nil, fmt.Errorf("no design with %s fits these rules, such as the limit on length", required[0])
	} else if len(avoided) == 0 {
		return nil, fmt.Errorf("no design has %s together, and fits these rules; ask for fewer parts", strings.Join(required, " and "))
	}
	return nil, fmt.Errorf("no design is left without %s; avoid or ask for fewer parts", strings.Join(avoided, " and "))
}

// isA takes a word in the singular or the plural, as the groups of a hill are named. A part that adds no code is only itself.
func (p *part) isA(word string) bool {
	if addsNoCode(p.name) {
		return word == p.name
	}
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

// misses counts the ways in which a design with those parts goes against the steering.
func (s steering) misses(parts []*part) (n int) {
	has := func(word string) bool { return slices.ContainsFunc(parts, func(p *part) bool { return p.isA(word) }) }
	for _, word := range s.required {
		if !has(word) {
			n++
		}
	}
	for _, word := range s.avoided {
		if has(word) {
			n++
		}
	}
	if s.exactly != nil && !slices.Contains(parts, s.exactly) {
		n++
	}
	return n
}

// Allows reports whether a design with the named parts is one of the grammar's, as far as that is steered.
func (g *Grammar) Allows(names []string) bool {
	if g == nil {
		return true
	}
	var parts []*part
	for _, name := range names {
		parts = append(parts, cmp.Or(g.byName[name], &part{name: name})) // It may be another grammar's.
	}
	return g.misses(parts) == 0
}

func (g *Grammar) missesOf(root *node) int {
	var parts []*part
	for _, n := range root.all() {
		parts = append(parts, n.part)
	}
	return g.misses(parts)
}

// growSteered draws a whole warrior that the steering allows, or returns nil.
func (g *Grammar) growSteered(rng *rand.Rand) (root *node) {
	const tries = 500
	for range tries {
		if root = g.grow(rng, rootKind, nil, 0); root == nil || g.missesOf(root) == 0 {
			return root
		}
	}
	// Several rare parts are seldom drawn together, so they are swapped in one at a time.
	for range tries {
		other := g.tree(designed + root.spelling())
		if g.swapPart(rng, other, nil) && g.missesOf(other) <= g.missesOf(root) {
			root = other
		}
		if g.missesOf(root) == 0 {
			return root
		}
	}
	return nil
}
