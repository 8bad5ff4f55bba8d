package vna

import "slices"

// crossLines replaces a run of lines, which may be empty, by a run of the mate's.
func crossLines(g *genome) bool {
	from := g.between(0, len(g.lines))
	first := g.rng.IntN(len(g.mate.lines))
	g.lines = slices.Replace(g.lines, from, g.between(from, len(g.lines)),
		g.mate.lines[first:g.between(first+1, len(g.mate.lines))]...)
	return true
}

// crossTerms replaces a whole term by the mate's at the same place in a line.
func crossTerms(g *genome) bool {
	s, _ := g.pick(func(s site) bool { return s.parent == nil })
	return g.mate.edit(func(m site) bool { return m.parent == nil && m.position == s.position }, func(m site) {
		*s.Term = *m.Term
	})
}

// crossSubexpressions takes a call of the mate's, or an argument of one. It
// replaces an expression, or joins the arguments of a sum or product.
func crossSubexpressions(g *genome) bool {
	gene, ok := g.mate.pick(func(m site) bool { return isCall(m) || m.parent != nil })
	if !ok {
		return false
	}
	join := func(s site) { s.Args = append(s.Args, *gene.Term) }
	return g.oneIn(2) && g.edit(isVariadic, join) || g.edit(g.isValue, func(s site) { *s.Term = *gene.Term })
}
