package vna

import (
	"math"
	"math/bits"
)

// A cell is a line as the fast engine's array holds it: its number in a table,
// a bit for whether it has capitals, and three for what num gives. A table numbers each spelling once, so
// cells are equal exactly when their lines are.
type cell uint32

const (
	termsMask  cell = 7
	capitalBit cell = 8
)

func (c cell) terms() uint8 { return uint8(c & termsMask) }
func (c cell) id() uint32   { return uint32(c) >> 4 % maxTableLines }

// A machine's memory is bounded by two limits, and is emptied between matches
// once half of either is used.
const (
	maxTableLines = 1 << 14
	maxWeight     = 12 << 20
)

// The rough weights of what a machine keeps, in bytes.
const (
	tokenWeight = 160
	copyWeight  = 48
	soloWeight  = 2000
	stepWeight  = 32
)

// A table holds the lines that one machine has met, compiled when first run.
type table struct {
	game    *Game
	entries []entry
	addends []addend // of all ops
	cells   map[string]cell
	copies  map[substitution]cell
	weight  int
	// full is set once a line has been refused. Battles are void from then on.
	full     bool
	ops      [maxTableLines][2]op // by id, then by seat
	capitals [maxTableLines]letterSet
	packer   packer
}

type entry struct {
	line Line
	// tame and wild are the terms, compiled for tame and for any variables.
	tame, wild []node
	// rest has the parts of the tame terms that an op cannot hold.
	rest []part
	// exact has, by seat, the slots whose whole value matters to the line.
	exact    [2]slotSet
	harmless bool
}

// A substitution is a line, and the value that COPY gives its first capital.
type substitution struct {
	line, value uint64
}

// reset empties the table, and enters the filler.
func (t *table) reset() (filler cell) {
	clear(t.entries)
	t.entries, t.addends, t.weight, t.full = t.entries[:0], t.addends[:0], 0, false
	t.cells, t.copies = map[string]cell{}, map[substitution]cell{}
	return t.intern(t.game.fill, t.game.fill.String())
}

// crowded reports whether the table has used half of its room.
func (t *table) crowded() bool {
	return len(t.entries) > maxTableLines/2 || t.weight > maxWeight/2
}

func (t *table) intern(line Line, spelling string) cell {
	if c, ok := t.cells[spelling]; ok {
		return c
	}
	id := len(t.entries)
	if t.weight += tokenWeight * line.Size(); id == maxTableLines || t.weight > maxWeight {
		t.full = true
		return 0
	}
	c := cell(id<<4 | t.game.termCount(line))
	t.entries = append(t.entries, entry{line: line})
	t.ops[id] = [2]op{{needs: needsResolving}, {needs: needsResolving}}
	if _, t.capitals[id] = line.letters(); t.capitals[id] != 0 {
		c |= capitalBit
	}
	t.cells[spelling] = c
	return c
}

// copied returns c as a player with those variables copies it. Capitals are
// replaced one letter at a time, so that each step is one remembered lookup.
func (t *table) copied(c cell, values []float64) cell {
	for c&capitalBit != 0 && !t.full {
		letter := bits.TrailingZeros32(uint32(t.capitals[c.id()]))
		key := substitution{uint64(c), math.Float64bits(values[letter])}
		next, ok := t.copies[key]
		if !ok {
			line := t.entries[c.id()].line.substitute(1<<letter, values)
			next = t.intern(line, line.String())
			t.copies[key] = next
			t.weight += copyWeight
		}
		c = next
	}
	return c
}
