package vna

import "brood/engine/vna"

// The structural operators that add, move and replace probes. Each leaves its
// address as it was while the probes see only bombs.

func hasProbe(t vna.Term) (found bool) {
	vna.Line{t}.Walk(func(t *vna.Term) { found = found || isProbe(t) })
	return found
}

// blind returns a term's value if every variable is 0, and every line that it
// probes is a bomb, but for the warrior's own.
func (g *genome) blind(t vna.Term, line int) (int, bool) {
	var settle func(t *vna.Term)
	settle = func(t *vna.Term) {
		for i := range t.Args {
			settle(&t.Args[i])
		}
		if t.Kind == vna.Variable {
			*t = number(0)
		} else if isProbe(t) {
			offset, _ := t.Args[0].Constant()
			*t = number(0)
			if at := line + nearest(int(offset)); isWhole(vna.Const(offset)) && 0 <= at && at < len(g.lines) && !g.lines[at].IsBomb() {
				*t = number(len(g.lines[at]))
			}
		}
	}
	t = clone(t)
	settle(&t)
	v, ok := t.Constant()
	if !ok || !isWhole(vna.Const(v)) {
		return 0, false
	}
	return int(v), true
}

// addProbe makes an address depend on one more line of the array. When that line
// is in use the address moves, most often onto it.
func addProbe(g *genome) bool {
	i, ok := g.runningLine(func(l vna.Line) bool { return len(l) != vna.Set && !l.IsBomb() })
	if !ok {
		return false
	}
	position := g.rng.IntN(len(g.lines[i]))
	if writes(g.lines[i]) && !g.oneIn(8) {
		position = 1
	}
	base, ok := g.blind(g.lines[i][position], i)
	return ok && g.probeAt(i, position, base+oneOf(g, g.step(), g.anywhere(), g.anywhere()))
}

// moveProbe takes a probe out of an address, and adds one that looks a little
// further on, or anywhere.
func moveProbe(g *genome) bool {
	s, ok := g.pick(func(s site) bool {
		return s.parent == &g.lines[s.line][s.position] && isSum(s.parent) && len(s.parent.Args) > 1 && hasProbe(*s.Term)
	})
	if !ok {
		return false
	}
	var looked vna.Term
	vna.Line{*s.Term}.Walk(func(t *vna.Term) {
		if isProbe(t) {
			looked = t.Args[0]
		}
	})
	offset, _ := g.blind(looked, s.line)
	g.dropQuietly(s)
	return g.probeAt(s.line, s.position, offset+oneOf(g, g.step(), g.step(), g.anywhere(), 0))
}

// dropQuietly drops a part of a sum, and keeps the sum's blind value.
func (g *genome) dropQuietly(s site) {
	idle, _ := g.blind(*s.Term, s.line)
	s.drop()
	shift(s.parent, idle)
}

// probeAt adds to a term a probe of the line at offset, which moves with the term's variables.
func (g *genome) probeAt(line, position, offset int) bool {
	term := &g.lines[line][position]
	var moving []vna.Term
	for _, part := range addends(*term) {
		if !isWhole(part) && !hasProbe(part) {
			moving = append(moving, clone(part))
		}
	}
	base, ok := g.blind(*term, line)
	distance := offset - base
	if g.oneIn(4) { // It may have seen a trail, or a line that is not run.
		distance = oneOf(g, distance, distance, 0) + g.step()
	}
	if g.oneIn(8) {
		moving = nil
	}
	drift, _ := g.blind(vna.Sum.Of(append(moving, number(0))...), line)
	probe := vna.Num.Of(sumOf(append(moving, number(nearest(offset-drift)))...))

	// A reading has one value for a bomb, and another for a line in use.
	reading, empty, inUse := probe, 0, oneOf(g, 1, 2, 3, 3, 3, 4)
	switch g.rng.IntN(3) {
	case 0:
		reading, empty, inUse = vna.Pow.Of(number(0), probe), 1, 0
	case 1:
		reading, empty = vna.Num.Of(probe), len(g.lines[line])
		inUse, _ = g.blind(vna.Num.Of(number(inUse)), line)
	}
	for factor := range vna.Size {
		if factor = nearest(factor); ok && nearest(factor*(inUse-empty)-distance) == 0 {
			shift(term, -factor*empty)
			*term = vna.Sum.Of(append(addends(*term), vna.Mul.Of(number(factor), reading))...)
			return true
		}
	}
	return false
}
