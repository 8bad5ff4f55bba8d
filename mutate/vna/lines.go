package vna

import (
	"math"
	"slices"

	"brood/engine/vna"
)

// The operators that change a line's structure, or the order of lines.

func addTerm(g *genome) bool {
	line, ok := g.pickLine(func(l vna.Line) bool { return len(l) < vna.If })
	if ok {
		*line = slices.Insert(*line, g.between(0, len(*line)), g.randomTerm(1))
	}
	return ok
}

func dropTerm(g *genome) bool {
	line, ok := g.pickLine(func(l vna.Line) bool { return len(l) > vna.Jump })
	if ok {
		i := g.rng.IntN(len(*line))
		*line = slices.Delete(*line, i, i+1)
	}
	return ok
}

// A reordering edits order, the numbers of the lines that the child will have.
// It may append new lines to the genome, to name them there.
type reordering func(g *genome, order []int) []int

func insertLine(g *genome, order []int) []int {
	g.lines = append(g.lines, g.randomLine())
	return slices.Insert(order, g.between(0, len(order)), len(order))
}

func deleteLine(g *genome, order []int) []int {
	i := g.rng.IntN(len(order))
	return slices.Delete(order, i, i+1)
}

func duplicateLine(g *genome, order []int) []int {
	i := g.rng.IntN(len(order))
	return slices.Insert(order, oneOf(g, i+1, g.between(0, len(order))), i)
}

func swapLines(g *genome, order []int) []int {
	i, j := g.rng.IntN(len(order)), g.rng.IntN(len(order))
	order[i], order[j] = order[j], order[i]
	return order
}

// plain moves lines as they are.
func plain(reorder reordering) func(*genome) bool {
	return func(g *genome) bool {
		g.arrange(reorder(g, upTo(len(g.lines))), 0)
		return true
	}
}

// aimed moves lines, and re-aims their offsets at the lines they meant.
func aimed(reorder reordering) func(*genome) bool {
	return func(g *genome) bool {
		n := len(g.lines)
		g.arrange(reorder(g, upTo(n)), n)
		return true
	}
}

func upTo(n int) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	return order
}

// arrange puts the lines in order, and re-aims those numbered below n. An
// offset to one of those follows it, or the next if it is gone. An offset to the
// rest of the array keeps its distance from the end that it lies beyond, if it
// is close to it, and otherwise its address.
func (g *genome) arrange(order []int, n int) {
	const close = 4
	moved := func(address int) int {
		for line := address; 0 <= line && line < n; line++ {
			if i := slices.Index(order, line); i >= 0 {
				return i
			}
		}
		if 0 <= address && address < n+close {
			return len(order) + max(address-n, 0)
		}
		return address
	}
	lines := make([]vna.Line, len(order))
	for to, from := range order {
		lines[to] = g.lines[from].Clone()
		if from >= n {
			continue
		}
		for _, offset := range offsets(lines[to]) {
			if old := nearest(int(offset.Value)); old != 0 {
				offset.Value += float64(moved(from+old) - to - old)
			}
		}
	}
	g.lines = lines
}

// nearest returns the shortest offset to the same line.
func nearest(offset int) int {
	const half = vna.Size / 2
	return ((offset+half-1)%vna.Size+vna.Size)%vna.Size - half + 1
}

// offsets returns the whole numbers of a line that are used as lines: alone, or
// as the constant of a sum.
func offsets(line vna.Line) []*vna.Term {
	var found []*vna.Term
	add := func(t *vna.Term) {
		if t.Kind == vna.Call && t.Func.Meaning() == vna.Sum {
			if i := slices.IndexFunc(t.Args, isWhole); i >= 0 {
				t = &t.Args[i]
			}
		}
		if isWhole(*t) {
			found = append(found, t)
		}
	}
	for i := range line {
		if isAddress(line, i) {
			add(&line[i])
		}
	}
	line.Walk(func(t *vna.Term) {
		if isProbe(t) {
			add(&t.Args[0])
		}
	})
	return found
}

// isAddress reports whether a line's term at that position is used as a line.
func isAddress(line vna.Line, position int) bool {
	return len(line) != vna.Set && (len(line) != vna.If || position >= 2)
}

func isProbe(t *vna.Term) bool { return t.Kind == vna.Call && t.Func == vna.Num }

func isWhole(t vna.Term) bool {
	return t.Kind == vna.Number && t.Value == math.Trunc(t.Value) && math.Abs(t.Value) < 1<<30
}
