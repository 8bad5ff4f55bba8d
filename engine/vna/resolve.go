package vna

import "math/bits"

// resolve evaluates what the op for the line at here cannot, and returns an op
// that does the rest of the step.
func (a *arena) resolve(here, seat uint8, clock uint32) *op {
	id := a.core[here].id()
	e, compiled := &a.entries[id], &a.ops[id][seat&1]
	if e.tame == nil {
		a.compile(id)
	}
	terms, computed := e.tame, e.computed
	switch wild := compiled.needs & a.wild; {
	case wild == 0:
		a.probedBy[clock%logSize] = a.probed
		return compiled
	case wild != needsResolving:
		if e.wild == nil {
			e.wild = compileLine(e.line, false)
		}
		terms, computed, a.lastWild = e.wild, 1<<len(e.line)-1, clock
	}

	o := &a.resolved
	*o, a.faulted = *compiled, false
	if len(terms) == Set {
		o.kind, a.stored = opStore, a.eval(&terms[1], here, a.game.bank(seat, 1))
	} else {
		a.resolveLines(o, e.line, terms, computed, here, seat)
	}
	a.probedBy[clock%logSize] = a.probed
	if a.faulted {
		o.kind = opDie
	}
	return o
}

// resolveLines makes constants of the computed terms, and settles an IF.
func (a *arena) resolveLines(o *op, line Line, terms []node, computed, here, seat uint8) {
	var noLine uint8 // the terms that may not be used
	for ; computed != 0; computed &= computed - 1 {
		i := bits.TrailingZeros8(computed)
		if len(terms) == If && i < jump {
			continue
		}
		offset, ok := a.offset(&terms[i], here, a.game.bank(seat, i))
		if o.at[i] = (operand{zero, offset}); !ok {
			noLine |= 1 << i
		}
	}
	taken := jump
	switch len(terms) {
	case Jump:
		taken = 0
	case Switch:
		if o.kind == opSwitch && a.core[a.locate(here, o.at[0])] != a.core[a.locate(here, o.at[1])] {
			taken = jump + 1
		}
	case If:
		left, right := a.eval(&terms[0], here, a.game.bank(seat, 0)), a.eval(&terms[1], here, a.game.bank(seat, 1))
		if left < right && line[jump+2].Kind != Bang {
			taken = jump + 2
		} else if left != right {
			taken = jump + 1
		}
	}
	o.at[jump] = o.at[taken]
	if noLine&(1<<jump-1|1<<taken) != 0 {
		a.faulted = true
	}
}

// offset returns n's value modulo Size, and whether it may be used as a line.
func (a *arena) offset(n *node, here, bank uint8) (uint8, bool) {
	if n.kind == nodeLinear {
		return residue(a.evalLinear(n, here, bank)), true
	}
	v := a.eval(n, here, bank)
	if !isSafe(v) {
		return 0, false
	}
	return residue(int64(v)), true
}

// eval returns n's value for the line at here, with the variables that begin
// at bank. A fault is noted in a.faulted.
func (a *arena) eval(n *node, here, bank uint8) float64 {
	switch n.kind {
	case nodeLinear:
		return float64(a.evalLinear(n, here, bank))
	case nodeConstant:
		return n.value
	case nodeVariable:
		return a.values[(bank+n.variable)%slots]
	case nodeProbe:
		offset, ok := a.offset(&n.args[0], here, bank)
		a.faulted = a.faulted || !ok
		address := ring[uint(here)+uint(offset)]
		a.probes[uint16(a.probed)] = sighting{address, a.core[address].terms()}
		a.probed++
		return float64(a.core[address].terms())
	}
	result := n.fn.first(a.eval(&n.args[0], here, bank))
	for i := 1; i < len(n.args); i++ {
		result = n.fn.next(result, a.eval(&n.args[i], here, bank))
	}
	if !finite(result) {
		a.faulted = true
		return 0
	}
	return result
}

func (a *arena) evalLinear(n *node, here, bank uint8) int64 {
	sum := n.constant
	for _, v := range n.variables {
		sum += v.factor * int64(a.values[(bank+v.of)%slots])
	}
	probed := a.probed
	for i := range n.probes {
		p := &n.probes[i]
		address := a.locate(here, operand{bank + p.at.variable, p.at.offset})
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
	for _, other := range n.others {
		sum += other.factor * int64(a.eval(other.of, here, bank))
	}
	return sum
}
