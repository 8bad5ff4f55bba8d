// Package parts builds warriors from a small grammar of designed parts, in any game.
//
// Many ways of fighting are worth nothing until all their lines are there, so no chain of small edits
// leads to them. A grammar hands them to the search whole, with their numbers still to be found.
//
// A part is a file, KIND/NAME, with markers as package template reads them. A line ";part KIND" is a slot,
// which a part of that kind fills. A warrior is a part of the kind "warrior", with all its slots filled. In
// a part, ~ ends a name that is its own, ~1 one of the part in its first slot, and ~0 one of the part whose slot
// it fills. A line ";minor" says that warriors which differ only in this part are of one family, and
// a line ";weight N" that it is drawn N times as often as others of its kind.
package parts

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"brood/engine"
	"brood/mutate"
	"brood/mutate/template"
)

const rootKind = "warrior"

// A Grammar is a game's parts. It never changes.
type Grammar struct {
	// byKind lists a part as many times as its weight.
	byKind map[string][]*part
	byName map[string]*part
	build  func(text string) (engine.Warrior, bool)
	// required is the words that every design must have a part for.
	required []string
	recent   *recentEdits
	// Parse is like build, for a warrior's normal spelling.
	Parse func(text string) (engine.Warrior, bool)
	// FoundersOnly leaves a design's descendants to the token operators from the first.
	FoundersOnly bool
}

type part struct {
	name, kind string
	minor      bool
	slots      []string
	template   *template.Template
}

var (
	slotLine   = regexp.MustCompile(`(?m)^;part (\S+)$`)
	minorLine  = regexp.MustCompile(`(?m)^;minor$`)
	weightLine = regexp.MustCompile(`(?m)^;weight ([1-9])$`)
	// comment matches all but slots and assertions.
	comment = regexp.MustCompile(`(?m);(?:[ \t].*|minor|weight .|)$`)
)

// New reads a grammar. It leaves out the parts whose markers have no values in the dialect. Build turns a
// warrior's text into the warrior, and reports whether it fits the game.
func New(files fs.FS, dialect template.Dialect, build func(text string) (engine.Warrior, bool)) (*Grammar, error) {
	g := &Grammar{byKind: map[string][]*part{}, byName: map[string]*part{}, build: build, Parse: build, recent: &recentEdits{}}
	paths, err := fs.Glob(files, "*/*")
	if err != nil {
		return nil, err
	}
	for _, file := range paths {
		text, err := fs.ReadFile(files, file)
		if err != nil {
			return nil, err
		}
		text = []byte(strings.ReplaceAll(string(text), "\r", ""))
		p := &part{name: strings.TrimSuffix(path.Base(file), path.Ext(file)), kind: path.Dir(file), minor: minorLine.Match(text)}
		for _, slot := range slotLine.FindAllSubmatch(text, -1) {
			p.slots = append(p.slots, string(slot[1]))
		}
		if g.byName[p.name] != nil {
			return nil, fmt.Errorf("there are two parts named %s", p.name)
		}
		if p.template, _, err = (template.Source{Text: comment.ReplaceAll(text, nil), Dialect: dialect}).Parse(); err != nil {
			continue
		}
		weight := 1
		if found := weightLine.FindSubmatch(text); found != nil {
			weight = int(found[1][0] - '0')
		}
		g.byKind[p.kind], g.byName[p.name] = append(g.byKind[p.kind], slices.Repeat([]*part{p}, weight)...), p
	}
	return g, nil
}

// Embedded is [New] for a folder that is part of the program, and so must be sound.
func Embedded(files fs.FS, folder string, dialect template.Dialect, build func(text string) (engine.Warrior, bool)) *Grammar {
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
func Parsing(game engine.Game, genetics mutate.Genetics) func(text string) (engine.Warrior, bool) {
	return func(text string) (engine.Warrior, bool) {
		e, err := game.Parse([]byte(text))
		return e.Warrior, err == nil && genetics.Misfit(e.Warrior) == nil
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
		root := g.growRequired(rng)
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

// write adds a node's text. Its names end in suffix, and those of the part above it in outer.
func (n *node) write(text *strings.Builder, suffix, outer string) {
	slot := 0
	for line := range strings.Lines(string(n.template.Fill(n.choice))) {
		if strings.HasPrefix(line, ";part ") {
			slot++
			n.children[slot-1].write(text, suffix+strconv.Itoa(slot), suffix)
			continue
		}
		for {
			before, after, found := strings.Cut(line, "~")
			text.WriteString(before)
			if !found {
				break
			}
			if rest, above := strings.CutPrefix(after, "0"); above {
				text.WriteString(outer)
				line = rest
			} else { // The number of a slot stays, as the end of that part's suffix.
				text.WriteString(suffix)
				line = after
			}
		}
	}
}

func (n *node) text() string {
	var text strings.Builder
	n.write(&text, "_", "")
	return text.String()
}
