package parts

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"brood/engine"
	"brood/mutate"
	"brood/mutate/template"
)

// Of returns the grammar that a game's genetics has in a method Grammar, or nil.
func Of(genetics mutate.Genetics) *Grammar {
	if designer, ok := genetics.(interface{ Grammar() *Grammar }); ok {
		return designer.Grammar()
	}
	return nil
}

// With returns genetics that draws most new warriors from a grammar, and can change their parts and markers as well
// as their tokens. With a nil grammar it only lets token operators take such warriors.
func With(tokens mutate.Genetics, g *Grammar) mutate.Genetics { return genetics{tokens, g} }

type genetics struct {
	mutate.Genetics
	grammar *Grammar
}

// Grammar is for [Of].
func (g genetics) Grammar() *Grammar { return g.grammar }

const (
	// designedShare of new warriors, per cent, come from the grammar.
	designedShare = 90
	// partsWeight is that of the operators on designs, and graftWeight that of a graft, for each 100 of the game's own.
	partsWeight, graftWeight = 400, 4
)

func (g genetics) Random(rng *rand.Rand) engine.Warrior {
	if g.grammar != nil && (rng.IntN(100) < designedShare || g.grammar.isSet()) {
		if w, ok := g.grammar.design(rng); ok {
			return w
		}
	}
	return g.Genetics.Random(rng)
}

// plain takes a genome of parts off a warrior, and returns the one that it has once its tokens are edited.
func plain(w engine.Warrior) (_ engine.Warrior, genomeAfter string) {
	own, genome := mutate.Split(w)
	if genomeAfter = respelt(genome, edited); genomeAfter == "" {
		return w, ""
	}
	return own, genomeAfter
}

func (g genetics) Simpler(w engine.Warrior) []engine.Warrior {
	w, _ = plain(w)
	return g.Genetics.Simpler(w)
}

func (g genetics) Operators() []mutate.Operator {
	operators, total := slices.Clone(g.Genetics.Operators()), map[bool]int{}
	for i, op := range operators {
		total[op.Crosses] += op.Weight
		operators[i].Apply = func(rng *rand.Rand, parent, mate engine.Warrior) (engine.Warrior, bool) {
			parent, genome := plain(parent)
			mate, _ = plain(mate)
			child, ok := op.Apply(rng, parent, mate)
			if ok && genome != "" {
				child = mutate.Join(child, genome)
			}
			return child, ok
		}
	}
	if g.grammar == nil || g.grammar.FoundersOnly {
		return operators
	}
	for _, e := range g.grammar.edits() {
		e.Redesigns = true
		e.Weight = max(e.Weight*total[e.Crosses]*partsWeight/100/100, 1)
		e.Apply = func(rng *rand.Rand, parent, mate engine.Warrior) (engine.Warrior, bool) {
			child, fits := g.grammar.redesigned(parent, func(root *node) bool { return e.change(rng, root, g.grammar.read(mate)) })
			return child, fits && child.String() != parent.String()
		}
		operators = append(operators, e.Operator)
	}
	if g.grammar.AsPart != nil {
		operators = append(operators, mutate.Operator{Name: "graft-parts", Weight: total[false] * graftWeight / 100, Structural: true, Apply: g.grammar.graft})
	}
	return operators
}

// An edit changes a tree, which is the child's own. The mate is nil unless it crosses, and is made of parts.
type edit struct {
	mutate.Operator
	change func(rng *rand.Rand, root, mate *node) bool
}

// edits have weights that add up to about 100, and so do those that cross.
func (g *Grammar) edits() []edit {
	all := []edit{
		{mutate.Operator{Name: "swap-part", Weight: 14}, g.swapPart},
		{mutate.Operator{Name: "cross-parts", Weight: 50, Crosses: true}, crossParts},
	}
	if g.starts != nil {
		all = append(all, edit{mutate.Operator{Name: "borrow-part", Weight: 2}, g.borrowPart})
	}
	for _, move := range template.Moves() {
		all = append(all, edit{move.Operator, func(rng *rand.Rand, root, mate *node) bool { return moveMarkers(rng, move, root, mate) }})
	}
	return all
}

// swapPart puts another part of its kind in the place of one. Where a kind has an empty part, that adds or drops
// one. The parts in the old one's slots stay, as far as the new one has slots for them. Most often its values do too.
func (g *Grammar) swapPart(rng *rand.Rand, root, _ *node) bool {
	nodes := root.all()
	old, spare := nodes[rng.IntN(len(nodes))], map[string][]*node{}
	for _, child := range old.children {
		spare[child.kind] = append(spare[child.kind], child)
	}
	other := g.grow(rng, old.kind, spare, 0)
	if other == nil {
		return false
	}
	if other.part != old.part && rng.IntN(4) > 0 {
		other.takeValues(old)
	}
	*old = *other
	return true
}

// takeValues gives each marker the value of another node's next that is spelt the same, since parts of one kind have like needs.
func (n *node) takeValues(from *node) {
	taken := make([]bool, len(from.choice))
	for i, m := range n.template.Markers {
		for j, theirs := range from.template.Markers {
			if !taken[j] && theirs.Spelling == m.Spelling {
				n.choice[i], taken[j] = from.choice[j], true
				break
			}
		}
	}
}

// crossParts takes one of the mate's parts, with its values and what is in its slots.
func crossParts(rng *rand.Rand, root, mate *node) bool {
	if mate == nil || root.children == nil {
		return false
	}
	own := root.all()[1:]
	old := own[rng.IntN(len(own))]
	theirs := slices.DeleteFunc(mate.all(), func(n *node) bool { return n.kind != old.kind })
	if len(theirs) == 0 {
		return false
	}
	*old = *theirs[rng.IntN(len(theirs))]
	return true
}

// moveMarkers changes the values of one part, the more likely the more values it has, and less likely a minor one.
func moveMarkers(rng *rand.Rand, move template.Move, root, mate *node) bool {
	const majorWeight = 3
	var picked *node
	total := 0
	for _, n := range root.all() {
		weight := 0
		for _, m := range n.template.Markers {
			weight += bits.Len(uint(m.Len() - 1))
		}
		if !n.minor {
			weight *= majorWeight
		}
		if total += weight; weight > 0 && rng.IntN(total) < weight {
			picked = n
		}
	}
	if picked == nil {
		return false
	}
	var theirs template.Choice
	if move.Crosses {
		if mate == nil {
			return false
		}
		nodes := mate.all()
		same := slices.IndexFunc(nodes, func(n *node) bool { return n.part == picked.part })
		if same < 0 {
			return false
		}
		theirs = nodes[same].choice
	}
	before := slices.Clone(picked.choice)
	move.Change(picked.template, rng, picked.choice, theirs)
	return !slices.Equal(before, picked.choice)
}
