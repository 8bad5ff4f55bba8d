package parts

import (
	"math/rand/v2"

	"brood/engine"
	"brood/mutate"
)

// grafted names the part that stands for a warrior which others were grafted on to.
const grafted = "founder"

// graft makes a part of a warrior that has none, and builds a design around it: with an opening, say, or a boot.
// The child's genome only names those parts, so token edits go on from there.
func (g *Grammar) graft(rng *rand.Rand, parent, _ engine.Warrior) (engine.Warrior, bool) {
	const tries = 16
	if _, genome := mutate.Split(parent); genome != "" {
		return nil, false
	}
	kind, text := g.AsPart(parent)
	given, err := readPart(kind+"/"+grafted, text, g.dialect)
	if err != nil {
		return nil, false
	}
	for range tries {
		spare := map[string][]*node{kind: {{part: given}}}
		if root := g.grow(rng, rootKind, spare, 0); root != nil && len(spare[kind]) == 0 {
			child, fits := g.warrior(root)
			if !fits || child.String() == parent.String() {
				return nil, false
			}
			return mutate.Join(child, edited+root.spelling()), true
		}
	}
	return nil, false
}
