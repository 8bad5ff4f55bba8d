package parts

import (
	"math/rand/v2"

	"brood/engine"
	"brood/mutate"
)

// graft makes a part of a warrior that has none, and builds a design around it: with an opening, say, or a boot.
// The child has no genome either, so token edits go on from there.
func (g *Grammar) graft(rng *rand.Rand, parent, _ engine.Warrior) (engine.Warrior, bool) {
	const tries = 16
	if _, genome := mutate.Split(parent); genome != "" {
		return nil, false
	}
	kind, text := g.AsPart(parent)
	given, err := readPart(kind+"/given", text, g.dialect)
	if err != nil {
		return nil, false
	}
	for range tries {
		spare := map[string][]*node{kind: {{part: given}}}
		if root := g.grow(rng, rootKind, spare, 0); root != nil && len(spare[kind]) == 0 {
			child, fits := g.warrior(root)
			return mutate.Plain(child), fits && child.String() != parent.String()
		}
	}
	return nil, false
}
