package ring

import (
	"slices"

	"brood/mutate"
)

// The edits that need to know nothing of a game's instructions.

// FieldEdits change one number.
func FieldEdits[I comparable]() []Edit[I] {
	return []Edit[I]{
		{mutate.Operator{Name: "nudge-field", Weight: 55}, (*Genome[I]).nudgeField},
		{mutate.Operator{Name: "redraw-field", Weight: 70}, (*Genome[I]).redrawField},
		{mutate.Operator{Name: "step-field", Weight: 12}, (*Genome[I]).stepField},
		{mutate.Operator{Name: "aim-field", Weight: 15}, (*Genome[I]).aimField},
	}
}

// LineEdits change whole lines, or numbers in several.
func LineEdits[I comparable]() []Edit[I] {
	return []Edit[I]{
		{mutate.Operator{Name: "replace-line", Weight: 20}, (*Genome[I]).replaceLine},
		{mutate.Operator{Name: "insert-line", Weight: 20}, (*Genome[I]).insertLine},
		{mutate.Operator{Name: "delete-line", Weight: 15}, func(g *Genome[I]) { g.delete(g.AnyLine()) }},
		{mutate.Operator{Name: "duplicate-line", Weight: 12}, (*Genome[I]).duplicateLine},
		{mutate.Operator{Name: "swap-lines", Weight: 10}, (*Genome[I]).swapLines},
		{mutate.Operator{Name: "move-together", Weight: 30, Structural: true}, (*Genome[I]).moveTogether},
	}
}

// RunEdits copy a run of lines, from the warrior or its mate.
func RunEdits[I comparable]() []Edit[I] {
	return []Edit[I]{
		{mutate.Operator{Name: "repeat-lines", Weight: 10, Structural: true}, (*Genome[I]).repeatLines},
		{mutate.Operator{Name: "cross-lines", Weight: 50, Crosses: true}, (*Genome[I]).crossLines},
	}
}

// MoveEntry is for a game whose warriors can begin at any line.
func MoveEntry[I comparable]() Edit[I] {
	return Edit[I]{mutate.Operator{Name: "move-entry", Weight: 3}, func(g *Genome[I]) { g.Entry = g.AnyLine() }}
}

func (g *Genome[I]) nudgeField() {
	line, side := g.AnyOperand()
	g.shift(line, side, g.step())
}

func (g *Genome[I]) redrawField() {
	line, side := g.AnyOperand()
	g.Set(&g.Code[line], side, g.IntN(g.Core))
}

// stepField picks a stride that suits the core: one that reaches the next cell in
// a few hops, as an imp's does, or one that reaches every nth cell, as a bomber's.
func (g *Genome[I]) stepField() {
	line, side := g.AnyOperand()
	n := 2 + g.IntN(9)
	g.Set(&g.Code[line], side, OneOf(g, (g.IntN(n)*g.Core+1)/n, n*g.IntN(g.Core)))
}

func (g *Genome[I]) aimField() {
	line, side := g.AnyOperand()
	g.Set(&g.Code[line], side, g.nearby(line))
}

func (g *Genome[I]) replaceLine() {
	line := g.AnyLine()
	g.Code[line] = g.Draw(g, line)
}

// roomFor returns the order of lines, less any one if there is no room for another.
func (g *Genome[I]) roomFor() []int {
	order := g.order()
	if i := g.AnyLine(); len(order) == g.Length {
		return slices.Delete(order, i, i+1)
	}
	return order
}

func (g *Genome[I]) insertLine() {
	order := g.roomFor()
	at := g.IntN(len(order) + 1)
	g.arrange(slices.Insert(order, at, -1))
	if g.Code[at] = g.Draw(g, at); g.Entry == at+1 && g.OneIn(2) {
		g.Entry = at
	}
}

func (g *Genome[I]) duplicateLine() {
	if order := g.roomFor(); len(order) > 0 {
		i := g.IntN(len(order))
		g.arrange(slices.Insert(order, i, order[i]))
	}
}

func (g *Genome[I]) swapLines() {
	order, i, entry := g.order(), g.AnyLine(), g.Entry
	j := OneOf(g, (i+1)%len(order), g.AnyLine())
	order[i], order[j] = order[j], order[i]
	g.arrange(order)
	g.Entry = entry
}

// moveTogether gives one step to the fields that lead to one place, or to two at random.
func (g *Genome[I]) moveTogether() {
	line, side := g.AnyOperand()
	by, target := OneOf(g, g.step(), g.IntN(g.Core)), g.Wrap(line+g.field(line, side))
	moved := 0
	for i := range g.Code {
		for s, field := range g.Fields(&g.Code[i]) {
			if g.Wrap(i+field) == target {
				g.shift(i, s, by)
				moved++
			}
		}
	}
	if moved == 1 {
		line, side = g.AnyOperand()
		g.shift(line, side, OneOf(g, by, -by))
	}
}

// repeatLines follows a few lines with a copy of them, whose far fields are moved on.
func (g *Genome[I]) repeatLines() {
	from, by := g.AnyLine(), g.IntN(g.Core)
	to := min(from+1+g.IntN(4), len(g.Code))
	g.Insert(to, slices.Clone(g.Code[from:to])...)
	for line := to; line < 2*to-from; line++ {
		for side, field := range g.Fields(&g.Code[line]) {
			if near := g.Nearest(field); max(near, -near) > len(g.Code) {
				g.shift(line, side, by)
			}
		}
	}
}

// crossLines puts a run of the mate's lines over the warrior's, or between them.
func (g *Genome[I]) crossLines() {
	from := g.IntN(len(g.Mate))
	genes := g.Mate[from : from+1+g.IntN(len(g.Mate)-from)]
	at := OneOf(g, min(from, len(g.Code)), g.IntN(len(g.Code)+1))
	if g.OneIn(2) && len(g.Code)+len(genes) <= g.Length {
		g.Insert(at, genes...)
	}
	g.Code = slices.Concat(g.Code[:at], genes, g.Code[min(at+len(genes), len(g.Code)):])
	g.Code = g.Code[:min(len(g.Code), g.Length)]
}
