package vna

import "math"

// resolve evaluates what the op for the next step cannot, and returns an op
// that does the rest of it.
func (a *arena) resolve() *op {
	here, seat := a.pointers[a.seat&1], a.seat
	id := a.core[here].id()
	e, compiled := &a.entries[id], &a.ops[id][seat&1]
	if e.tame == nil {
		a.compile(id)
	}
	wild := compiled.needs & a.wild
	if wild == 0 {
		return compiled
	}
	o := &a.resolved
	*o, a.faulted = *compiled, false
	switch {
	case wild != needsResolving:
		if e.wild == nil {
			e.wild = compileLine(e.line, false)
		}
		a.lastWild = a.clock + 1
		a.evaluate(o, e.line, e.wild, here, seat)
	case !a.addRest(o, e, here, seat):
		a.evaluate(o, e.line, e.tame, here, seat)
	}
	if a.faulted {
		o.kind = opDie
	}
	return o
}

// addRest adds the parts that packing left to o's constants, if all are small and whole.
func (a *arena) addRest(o *op, e *entry, here, seat uint8) bool {
	for _, p := range e.rest {
		v := p.factor * a.eval(p.of, here, a.game.bank(seat, p.term))
		if math.Abs(v) >= small || !isSafe(v) || !o.add(e.line, p.term, v) {
			return false
		}
	}
	return true
}

// evaluate works out every term of a line, and leaves o with constants and one jump.
func (a *arena) evaluate(o *op, line Line, terms []node, here, seat uint8) {
	*o = op{kind: o.kind, target: o.target, variables: [fields]uint8{zero, zero, zero, zero}}
	var v [If]float64
	for i := range terms {
		if len(line) != Set || i > 0 {
			v[i] = a.eval(&terms[i], here, a.game.bank(seat, i))
		}
	}
	next := v[jump]
	switch len(line) {
	case Jump:
		next = v[0]
	case Set:
		o.kind, a.stored, next = opStore, v[1], 1
	case Copy, Switch:
		i, j := a.offset(v[0]), a.offset(v[1])
		o.offsets = inField(0, i) + inField(1, j)
		if o.kind == opSwitch && a.core[a.address(here, zero, i)] != a.core[a.address(here, zero, j)] {
			next = v[jump+1]
		}
	case If:
		if o.kind = opJump; v[0] > v[1] {
			next = v[jump+1]
		} else if v[0] < v[1] {
			next = v[jump+2]
		}
	}
	offset := a.offset(next)
	o.offsets += inField(jump, offset) + inField(jump+1, offset)
}

// offset uses a value as a line.
func (a *arena) offset(v float64) uint16 {
	if !isSafe(v) {
		a.faulted = true
		return 0
	}
	return uint16(residue(int64(v)))
}

// eval returns n's value for the line at here, with the variables that begin
// at bank. A fault is noted in a.faulted.
func (a *arena) eval(n *node, here, bank uint8) float64 {
	switch n.kind {
	case nodeLinear:
		return a.evalLinear(n, here, bank)
	case nodeConstant:
		return n.value
	case nodeVariable:
		return a.values[(bank+n.variable)%slots]
	case nodeProbe:
		address := a.address(here, zero, a.offset(a.eval(&n.args[0], here, bank)))
		a.probes[uint16(a.probed)] = sighting{address, a.core[address].terms()}
		a.probed++
		return float64(a.core[address].terms())
	}
	if n.row != nil {
		if v := a.look(n.row, here, bank); !math.IsNaN(v) {
			return v
		}
	}
	result := n.fn.first(a.eval(&n.args[0], here, bank))
	for i := 1; i < len(n.args); i++ {
		if v := a.eval(&n.args[i], here, bank); n.fn == Log || n.fn == Pow {
			result = a.recall(n.fn, result, v)
		} else {
			result = n.fn.next(result, v)
		}
	}
	if !finite(result) {
		a.faulted = true
		return 0
	}
	return result
}

// A call is one of a slow function, with its result.
type call struct {
	fn     Func
	x, y   uint64
	result float64
}

// recall returns fn of x and y. A warrior mostly sees what it has seen before, so recent calls are remembered.
func (a *arena) recall(fn Func, x, y float64) float64 {
	xBits, yBits := math.Float64bits(x), math.Float64bits(y)
	c := &a.calls[uint8((xBits>>7^yBits^yBits>>32)*scatter>>56)]
	if c.fn != fn || c.x != xBits || c.y != yBits {
		*c = call{fn, xBits, yBits, fn.next(x, y)}
	}
	return c.result
}

func (a *arena) evalLinear(n *node, here, bank uint8) float64 {
	sum := n.constant
	for _, v := range n.variables {
		sum += v.factor * a.values[(bank+v.of)%slots]
	}
	if len(n.probes) > 0 {
		sum = a.addProbes(sum, n.probes, here, bank)
	}
	for _, other := range n.others {
		sum += other.factor * a.eval(other.of, here, bank)
	}
	return sum
}

// addProbes adds them to sum in their order. Apart from its caller, it keeps the sum in a register.
//
//go:noinline
func (a *arena) addProbes(sum float64, probes []probe, here, bank uint8) float64 {
	probed := a.probed
	for i := range probes {
		p := &probes[i]
		address := a.address(here, bank+p.at.variable, uint16(p.at.offset))
		terms := a.core[address].terms()
		if p.chained {
			a.probes[uint16(probed)] = sighting{address, terms}
			probed++
			address = ring[uint(here)+uint(p.via[terms])]
			terms = a.core[address].terms()
		}
		a.probes[uint16(probed)] = sighting{address, terms}
		probed++
		sum += p.values[terms]
	}
	a.probed = probed
	return sum
}
