package parts

import (
	"slices"
	"strings"
	"sync"

	"brood/engine"
	"brood/mutate"
	"brood/mutate/align"
)

// A warrior's genome lists its parts, each before those in its slots, with their values:
//
//	parts layout; booted 3044; stone 2667 0
//
// Once tokens have been edited it begins with "edited". The warrior is then that design, and its own changes to it.
const (
	designed  = "parts "
	edited    = "edited "
	separator = "; "
)

// items lists a genome's parts with their values, if it has any, and reports whether the warrior has been edited since.
func items(genome string) (_ []string, isEdited bool) {
	list, isDesigned := strings.CutPrefix(genome, designed)
	if !isDesigned {
		if list, isEdited = strings.CutPrefix(genome, edited); !isEdited {
			return nil, false
		}
	}
	return strings.Split(list, separator), isEdited
}

// Design returns a genome as it was before any token edits, or "" if parts alone do not make it.
func Design(genome string) string {
	if slices.Contains(All(genome), grafted) {
		return ""
	}
	return respelt(genome, designed)
}

// respelt returns a genome of parts with that beginning, or "" for any other.
func respelt(genome, beginning string) string {
	all, _ := items(genome)
	if all == nil {
		return ""
	}
	return beginning + strings.Join(all, separator)
}

// All lists the parts in a genome, if it has any.
func All(genome string) (names []string) {
	all, _ := items(genome)
	for _, item := range all {
		name, _, _ := strings.Cut(item, " ")
		names = append(names, name)
	}
	return names
}

// Names lists the parts in a genome, if it has any, and reports whether the warrior has been edited since. It leaves
// out those that add no code: a layout, and any whose name begins with "no-".
func Names(genome string) (names []string, isEdited bool) {
	_, isEdited = items(genome)
	return slices.DeleteFunc(All(genome), addsNoCode), isEdited
}

func addsNoCode(name string) bool { return name == "layout" || strings.HasPrefix(name, "no-") }

// Family is the same for the warriors that have the same parts, minor ones aside. It is "" for one that was
// not made of parts, and for all if there is no grammar, or one for founders only.
func (g *Grammar) Family(genome string) string {
	if g == nil || g.FoundersOnly {
		return ""
	}
	names, _ := Names(genome)
	if slices.Contains(names, grafted) {
		return ""
	}
	major := slices.DeleteFunc(names, func(name string) bool { return g.byName[name] != nil && g.byName[name].minor })
	return strings.Join(major, " ")
}

// warrior builds one, joined to its genome.
func (g *Grammar) warrior(root *node) (engine.Warrior, bool) {
	if g.missesOf(root) > 0 {
		return nil, false
	}
	w, err := g.built(root.lines())
	if err != nil {
		return nil, false
	}
	return mutate.Join(w, designed+root.spelling()), true
}

func (n *node) spelling() string {
	var items []string
	for _, n := range n.all() {
		items = append(items, strings.TrimSpace(n.name+" "+n.template.Genome(n.choice)))
	}
	return strings.Join(items, separator)
}

// redesigned returns a warrior after a change to its design, which may report that it changed nothing. The warrior
// keeps its token edits, as far as they lie outside that change.
func (g *Grammar) redesigned(w engine.Warrior, change func(root *node) bool) (engine.Warrior, bool) {
	root := g.read(w)
	if root == nil || !change(root) {
		return nil, false
	}
	after, fits := g.warrior(root)
	if _, genome := mutate.Split(w); !fits || !strings.HasPrefix(genome, edited) {
		return after, fits
	}
	edits, fits := g.editsOf(w)
	if !fits {
		return nil, false
	}
	merged, err := g.Parse(edits.ApplyTo(after.String()))
	if err != nil {
		return nil, false
	}
	return mutate.Join(merged, edited+root.spelling()), true
}

// recentEdits has those of the latest parents, since each has many children.
type recentEdits struct {
	sync.Mutex
	byWarrior map[[2]string]align.Edits
}

// editsOf returns what has been done to a warrior's design.
func (g *Grammar) editsOf(w engine.Warrior) (align.Edits, bool) {
	const most = 64
	_, genome := mutate.Split(w)
	key := [2]string{genome, w.String()}
	g.recent.Lock()
	edits, known := g.recent.byWarrior[key]
	g.recent.Unlock()
	if known {
		return edits, true
	}
	design, err := g.built(g.read(w).lines())
	if err != nil {
		return edits, false
	}
	edits = align.Between(design.String(), w.String())
	g.recent.Lock()
	defer g.recent.Unlock()
	if len(g.recent.byWarrior)%most == 0 {
		g.recent.byWarrior = map[[2]string]align.Edits{}
	}
	g.recent.byWarrior[key] = edits
	return edits, true
}

// read returns a tree of the warrior's own, or nil if it is not made of this grammar's parts as they now are.
func (g *Grammar) read(w engine.Warrior) *node {
	_, genome := mutate.Split(w)
	return g.tree(genome)
}

func (g *Grammar) tree(genome string) *node {
	items, _ := items(genome)
	var next func(kind string) *node
	next = func(kind string) *node {
		if len(items) == 0 {
			return nil
		}
		name, values, _ := strings.Cut(items[0], " ")
		items = items[1:]
		n := &node{part: g.byName[name]}
		if n.part == nil || n.kind != kind {
			return nil
		}
		var err error
		if n.choice, err = n.template.Choice(values); err != nil {
			return nil
		}
		for _, slot := range n.slots {
			child := next(slot)
			if child == nil {
				return nil
			}
			n.children = append(n.children, child)
		}
		return n
	}
	return next(rootKind)
}
