package vna

import "math/bits"

// Conduct is what a warrior does when it has the array to itself.
type Conduct struct {
	// Lines has a bit for each of its lines that it runs where it was loaded.
	Lines uint64
	// Probes counts the calls of num in those lines.
	Probes int
	// Counts is set if it changes a variable more than once.
	Counts bool
	// Moves is set if it runs a line that it has put somewhere else.
	Moves bool
	// Copies is set if it leaves copies of its code behind.
	Copies bool
}

// Alone watches the first rounds of w as P1, without an opponent.
func (g *Game) Alone(w *Warrior, rounds int) Conduct {
	b := g.load(w, &Warrior{}, FirstStart)
	var c Conduct
	var origin [Size]int // Where the line in each cell was at first.
	for i := range origin {
		origin[i] = i
	}
	own := func(address int) bool { return origin[address] < len(w.lines) }
	var changes [variables]int
	for range rounds {
		here, before := b.pointers[0], b.vars[0]
		line := b.array[here]
		if b.step(0) != "" {
			break
		}
		if own(here) && origin[here] == here {
			c.Lines |= 1 << here
		}
		c.Moves = c.Moves || own(here) && origin[here] != here
		switch len(line) {
		case Copy:
			from, to := b.reads[len(b.reads)-1], b.writes[0]
			origin[to] = origin[from]
			c.Copies = c.Copies || own(to) && to != from && to != here && !b.array[to].IsBomb()
		case Switch:
			i, j := b.writes[0], b.writes[1]
			origin[i], origin[j] = origin[j], origin[i]
		}
		if len(line) == Set && before != b.vars[0] {
			v := line[0].variable()
			changes[v]++
			c.Counts = c.Counts || changes[v] > 1
		}
	}
	for lines := c.Lines; lines != 0; lines &= lines - 1 {
		w.lines[bits.TrailingZeros64(lines)].Walk(func(t *Term) {
			if t.Kind == Call && t.Func == Num {
				c.Probes++
			}
		})
	}
	return c
}
