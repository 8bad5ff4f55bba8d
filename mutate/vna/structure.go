package vna

import (
	"math/bits"
	"slices"

	"brood/engine/vna"
)

// The structural operators change several tokens together, where one change at
// a time would pass through warriors that are worse.

// runningLine draws one of the lines that suit, from those that the parent runs.
func (g *genome) runningLine(suits func(vna.Line) bool) (int, bool) {
	var found []int
	for lines := g.game.Alone(g.parent, watched).Lines; lines != 0; lines &= lines - 1 {
		if i := bits.TrailingZeros64(lines); suits(g.lines[i]) {
			found = append(found, i)
		}
	}
	if len(found) == 0 {
		return 0, false
	}
	return oneOf(g, found...), true
}

func writes(line vna.Line) bool { return len(line) == vna.Copy || len(line) == vna.Switch }

func isSum(t *vna.Term) bool { return t.Kind == vna.Call && t.Func.Meaning() == vna.Sum }

// addends returns what a term adds up.
func addends(t vna.Term) []vna.Term {
	if isSum(&t) {
		return t.Args
	}
	return []vna.Term{t}
}

func sumOf(terms ...vna.Term) vna.Term {
	if len(terms) == 1 {
		return terms[0]
	}
	return vna.Sum.Of(terms...)
}

// shift adds to an address, through the constant that it has if it has one.
func shift(t *vna.Term, by int) {
	parts := addends(*t)
	if i := slices.IndexFunc(parts, isWhole); i >= 0 {
		parts[i] = number(nearest(int(parts[i].Value) + by))
	} else if nearest(by) != 0 {
		parts = append(parts, number(nearest(by)))
	}
	*t = sumOf(parts...)
}

// numbers lists the numbers in some terms.
func numbers(terms []vna.Term) (all []*vna.Term) {
	vna.Line(terms).Walk(func(t *vna.Term) {
		if t.Kind == vna.Number {
			all = append(all, t)
		}
	})
	return all
}

// alike reports whether two terms differ only in their numbers.
func alike(a, b vna.Term) bool {
	return a.Kind == b.Kind && a.Func == b.Func && a.Letter == b.Letter && slices.EqualFunc(a.Args, b.Args, alike)
}

// moveOn changes the numbers of a copy. If it has a model, each goes on as far
// again from the model's, by sum or by ratio. If not, some take the same step.
func (g *genome) moveOn(copied, model []vna.Term, geometric bool) {
	mine := numbers(copied)
	if model == nil {
		step := float64(oneOf(g, g.step(), g.anywhere()))
		for _, n := range mine {
			if len(mine) == 1 || g.oneIn(2) {
				*n = vna.Const(n.Value + step)
			}
		}
		return
	}
	for i, before := range numbers(model) {
		n := mine[i]
		if ratio := vna.Const(n.Value / before.Value); geometric && isWhole(ratio) && ratio.Value > 1 {
			*n = vna.Const(n.Value * ratio.Value)
		} else {
			*n = vna.Const(n.Value + (n.Value - before.Value))
		}
	}
}

// repeatArgument adds to a sum or a product one or more copies of an argument,
// each with its constants moved on.
func repeatArgument(g *genome) bool {
	s, ok := g.pick(func(s site) bool { return isCall(s) && s.parent != nil && s.parent.Func.Arity() == 0 })
	if !ok {
		return false
	}
	call, last := s.parent, *s.Term
	var model []vna.Term
	if other, ok := g.pick(func(o site) bool { return o.parent == call && o.Term != s.Term && alike(*o.Term, last) }); ok && !g.oneIn(5) {
		if i := s.index(); i > 0 && alike(call.Args[i-1], last) && g.oneIn(2) {
			other.Term = &call.Args[i-1]
		}
		model = []vna.Term{*other.Term}
	}
	geometric := g.oneIn(2)
	for range oneOf(g, 1, 1, 1, 2, g.between(2, 8)) {
		next := []vna.Term{clone(last)}
		g.moveOn(next, model, geometric)
		model, last = []vna.Term{last}, next[0]
		call.Args = append(call.Args, last)
		if idle, ok := g.blind(last, s.line); ok && isSum(call) && hasProbe(last) && idle != 0 {
			shift(call, -idle) // The sum stays as it was until the new probe sees something.
		}
	}
	return true
}

// repeatLine makes a line that writes go on to a copy of itself, which aims elsewhere.
func repeatLine(g *genome) bool {
	i, ok := g.runningLine(writes)
	if !ok {
		return false
	}
	n := len(g.lines)
	g.arrange(slices.Insert(upTo(n), i, i), n)
	first, second := g.lines[i], g.lines[i+1]
	for j := 2; j < len(first); j++ {
		if isWhole(second[j]) && second[j].Value == 0 {
			second[j] = number(-1)
		}
		if first[j].Kind != vna.Bang {
			first[j] = number(1)
		}
	}
	step := oneOf(g, g.step(), g.anywhere())
	shift(&second[1], step)
	for _, offset := range probeOffsets(second[1:2]) {
		*offset = number(nearest(int(offset.Value) + step))
	}
	return true
}

func probeOffsets(terms vna.Line) []*vna.Term {
	return offsets(append(vna.Line{vna.Var('a')}, vna.Sum.Of(terms...))) // In a SET, only probes count.
}

// moveTogether gives one step to several constants: those that are equal, those
// of one expression, or an address and the probes that steer it.
func moveTogether(g *genome) bool {
	s, ok := g.pick(isNumber)
	if !ok {
		return false
	}
	var group []*vna.Term
	switch line := g.lines[s.line]; g.rng.IntN(4) {
	case 0:
		for other := range g.sites {
			if isNumber(other) && other.Value == s.Value {
				group = append(group, other.Term)
			}
		}
	case 1:
		if call, ok := g.pick(func(c site) bool { return isCall(c) && len(numbers(c.Args)) > 1 }); ok {
			group = numbers(call.Args)
		}
	case 2:
		group = offsets(vna.Line{line[s.position]})
	default:
		return slideArgument(g)
	}
	step := float64(oneOf(g, g.step(), g.step(), g.anywhere()))
	for _, n := range group {
		*n = vna.Const(n.Value + step)
	}
	return len(group) > 1
}

// slideArgument replaces an argument by the next in a series with two of its like.
func slideArgument(g *genome) bool {
	s, ok := g.pick(func(s site) bool { return isCall(s) && s.parent != nil && isSum(s.parent) })
	if !ok {
		return false
	}
	kin := func(o site) bool { return o.parent == s.parent && alike(*o.Term, *s.Term) }
	from, _ := g.pick(kin)
	to, _ := g.pick(kin)
	before, _ := g.blind(*s.Term, s.line)
	a, b := numbers(clone(*from.Term).Args), numbers(clone(*to.Term).Args)
	for i, n := range numbers(s.Args) {
		if *n = vna.Const(n.Value + b[i].Value - a[i].Value); isWhole(*n) {
			*n = number(nearest(int(n.Value)))
		}
	}
	if after, _ := g.blind(*s.Term, s.line); after != before {
		shift(s.parent, before-after)
	}
	return true
}

// countingLoop puts a counter before a line that writes, adds it to where the
// line writes and looks, and closes the loop.
func countingLoop(g *genome) bool {
	i, ok := g.runningLine(writes)
	if !ok {
		return false
	}
	counter := g.randomVariable()
	counter.Letter |= caseBit
	next := vna.Sum.Of(counter, number(oneOf(g, g.step(), g.between(1, vna.Size/2))))
	if !g.oneIn(4) {
		next = vna.Mod.Of(next, number(g.between(2, vna.Size)))
	}
	n := len(g.lines)
	g.lines = append(g.lines, vna.Line{counter, next})
	g.arrange(slices.Insert(upTo(n), i, n), n)

	line := g.lines[i+1]
	count := func(t *vna.Term) { *t = vna.Sum.Of(append(addends(*t), counter)...) }
	line[1:2].Walk(func(t *vna.Term) {
		if isProbe(t) && !hasProbe(t.Args[0]) {
			count(&t.Args[0])
		}
	})
	count(&line[1])
	for j := 2; j < len(line) && line[j].Kind != vna.Bang; j++ {
		line[j] = number(-1)
	}
	return true
}

// openingMove puts a line in front that runs once: a throw, or a first value.
func openingMove(g *genome) bool {
	opening := vna.Line{number(-g.between(1, 5)), number(g.between(vna.FirstStart, vna.LastStart)), number(1)}
	if g.oneIn(3) {
		opening = vna.Line{g.randomVariable(), number(g.anywhere())}
	}
	n := len(g.lines)
	g.lines = append(g.lines, opening)
	g.arrange(slices.Insert(upTo(n), 0, n), n)
	return true
}
