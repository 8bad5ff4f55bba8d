package parts

import (
	"math/rand/v2"
	"slices"
	"strings"

	"brood/engine"
)

// A design of many parts has more numbers than a run can find at once. So a game may have good starts: designs that
// earlier runs have tuned. They join the founders, and lend their parts to other designs.

// WithStarts returns the grammar with the good starts in a text, which has each one's genome on a line.
func (g *Grammar) WithStarts(text string) *Grammar {
	if g == nil {
		return nil
	}
	other := *g
	other.starts = nil
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, designed) {
			other.starts = append(other.starts, strings.TrimSpace(line))
		}
	}
	return &other
}

// Starts returns the good starts that suit the rules and the steering, joined to their genomes.
func (g *Grammar) Starts() (starts []engine.Warrior) {
	if g == nil {
		return nil
	}
	for _, genome := range g.starts {
		if root := g.tree(genome); root != nil {
			if w, fits := g.warrior(root); fits {
				starts = append(starts, w)
			}
		}
	}
	return starts
}

// IsStart reports whether a genome is that of a good start.
func (g *Grammar) IsStart(genome string) bool { return g != nil && slices.Contains(g.starts, genome) }

// borrowPart takes a part of a good start, as a crossover takes one of a mate.
func (g *Grammar) borrowPart(rng *rand.Rand, root, _ *node) bool {
	return crossParts(rng, root, g.tree(g.starts[rng.IntN(len(g.starts))]))
}
