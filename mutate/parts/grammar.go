// Package parts builds warriors from a small grammar of designed parts, in any game.
//
// Many ways of fighting are worth nothing until all their lines are there, so no chain of small edits
// leads to them. A grammar hands them to the search whole, with their numbers still to be found.
//
// A part is a file, KIND/NAME, with markers as package template reads them, and slots that other parts fill. A warrior is
// a part of the kind "warrior", with all its slots filled. docs/parts.md has the notation.
package parts

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"

	"brood/engine"
	"brood/mutate"
	"brood/mutate/template"
)

const rootKind = "warrior"

// A Grammar is a game's parts. It never changes.
type Grammar struct {
	// byKind lists a part as many times as its weight.
	byKind  map[string][]*part
	byName  map[string]*part
	dialect template.Dialect
	build   Builder
	steering
	recent *recentEdits
	// starts has the genomes of the good starts.
	starts []string
	// Prelude is some whole lines that come before every design.
	Prelude string
	// Parse is like build, for a warrior's normal spelling.
	Parse Builder
	// AsPart, if not nil, spells any warrior as a part of some kind, so that other parts can be grafted on.
	AsPart func(w engine.Warrior) (kind, text string)
	// FoundersOnly leaves a design's descendants to the token operators from the first.
	FoundersOnly bool
}

// A Builder turns a design's text into the warrior. It fails unless that fits the game.
type Builder func(text string) (engine.Warrior, error)

// New reads a grammar. It leaves out the parts whose markers have no values in the dialect.
func New(files fs.FS, dialect template.Dialect, build Builder) (*Grammar, error) {
	g := &Grammar{byKind: map[string][]*part{}, byName: map[string]*part{}, dialect: dialect, build: build, Parse: build, recent: &recentEdits{}}
	paths, err := fs.Glob(files, "*/*")
	if err != nil {
		return nil, err
	}
	for _, file := range paths {
		text, err := fs.ReadFile(files, file)
		if err != nil {
			return nil, err
		}
		if p, err := readPart(file, string(text), dialect); err == nil {
			if err := g.add(p); err != nil {
				return nil, err
			}
		}
	}
	return g, nil
}

func (g *Grammar) add(p *part) error {
	if g.byName[p.name] != nil {
		return fmt.Errorf("there are two parts named %s", p.name)
	}
	g.byKind[p.kind], g.byName[p.name] = slices.Concat(g.byKind[p.kind], slices.Repeat([]*part{p}, p.weight)), p
	return nil
}

// Embedded is [New] for a folder that is part of the program, and so must be sound.
func Embedded(files fs.FS, folder string, dialect template.Dialect, build Builder) *Grammar {
	files, err := fs.Sub(files, folder)
	if err != nil {
		panic(err)
	}
	g, err := New(files, dialect, build)
	if err != nil {
		panic(err)
	}
	return g
}

// Parsing returns the usual way to build a warrior: the game parses its text.
func Parsing(game engine.Game, genetics mutate.Genetics) Builder {
	return func(text string) (engine.Warrior, error) {
		e, err := game.Parse([]byte(text))
		if err != nil {
			return nil, err
		}
		return e.Warrior, genetics.Misfit(e.Warrior)
	}
}

// A node is a part with its values, and what fills its slots.
type node struct {
	*part
	choice   template.Choice
	children []*node
}

// all lists a node and those below it, each before its children.
func (n *node) all() []*node {
	nodes := []*node{n}
	for _, child := range n.children {
		nodes = append(nodes, child.all()...)
	}
	return nodes
}

// deepest bounds a grammar whose parts can hold their own kind.
const deepest = 8

// grow draws a part of a kind, or returns nil. Its slots take what spare has of their kinds, and else new parts.
func (g *Grammar) grow(rng *rand.Rand, kind string, spare map[string][]*node, depth int) *node {
	choices := g.byKind[kind]
	if len(choices) == 0 || depth > deepest {
		return nil
	}
	n := &node{part: choices[rng.IntN(len(choices))]}
	n.drawValues(rng)
	for _, slot := range n.slots {
		var child *node
		if len(spare[slot]) > 0 {
			child, spare[slot] = spare[slot][0], spare[slot][1:]
		} else if child = g.grow(rng, slot, spare, depth+1); child == nil {
			return nil
		}
		n.children = append(n.children, child)
	}
	return n
}

// drawValues leaves most markers that have a start there.
func (n *node) drawValues(rng *rand.Rand) {
	n.choice = n.template.Random(rng)
	for i, m := range n.template.Markers {
		if m.Start >= 0 && rng.IntN(8) > 0 {
			n.choice[i] = m.Start
		}
	}
}

// design draws a warrior, joined to its genome. If one is too long, it first tries other minor parts and values
// around the same major ones, so that long designs are not much rarer than short ones.
func (g *Grammar) design(rng *rand.Rand) (engine.Warrior, bool) {
	const designs, triesEach = 20, 16
	for range designs {
		root := g.growSteered(rng)
		for try := 0; try < triesEach && root != nil; try++ {
			if w, fits := g.warrior(root); fits {
				return w, true
			}
			g.vary(rng, root)
		}
	}
	return nil, false
}

// vary draws anew every value, and the parts that hold no major one.
func (g *Grammar) vary(rng *rand.Rand, n *node) {
	if !slices.ContainsFunc(n.all(), func(n *node) bool { return !n.minor }) {
		if other := g.grow(rng, n.kind, nil, 0); other != nil {
			*n = *other
		}
		return
	}
	n.drawValues(rng)
	for _, child := range n.children {
		g.vary(rng, child)
	}
}
