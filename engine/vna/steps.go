package vna

// A pause is why the loop that takes steps has returned. What is rare is left to [arena.run], so that the loop makes
// no calls, and can be written in assembly too.
type pause uint8

const (
	toWatch      pause = iota // the clock has reached the stop, or a lap may have ended
	toDie                     // the player to move has lost
	toResolve                 // the next step needs resolving
	toStore                   // the last step has yet to set its variable to arena.stored
	toSubstitute              // the last step copied a line whose capitals are yet to be replaced
)

// stepsInGo takes steps until it must pause. The first is by the op resolved, if that is not nil.
func (a *arena) stepsInGo(resolved *op, stop uint32) (why pause) {
	seat, clock := a.seat&1, a.clock
	here, there := a.pointers[seat], a.pointers[seat^1]
	for why == toWatch && clock < stop {
		line, o := a.core[here], resolved
		if resolved = nil; o == nil {
			if o = &a.ops[line.id()][seat&1]; o.needs&a.wild != 0 {
				why = toResolve
				break
			}
		}
		at := o.offsets
		if o.firstProbe != o.end {
			at += a.sumAddends(o, here)
		}
		clock++
		e := &a.log[clock%logSize]
		e.line, e.here, e.kind, e.probed = line, here, o.kind, a.probed

		variable, next := o.variables[jump], at.of(jump)
		switch {
		case o.kind >= opCopy:
			i, j := a.address(here, o.variables[0], at.of(0)), a.address(here, o.variables[1], at.of(1))
			first, second := a.core[i], a.core[j]
			e.a, e.b, e.atA, e.atB = i, j, first, second
			if o.kind >= opSwap {
				a.core[i] = second
			}
			a.core[j] = first
			if o.kind == opSwitch && first != second {
				variable, next = o.variables[jump+1], at.of(jump+1)
			} else if o.kind == opCopy && first&capitalBit != 0 {
				why = toSubstitute
			}
		case o.kind >= opAdd:
			e.a, e.before = o.target, a.values[o.target%slots]
			v := a.number(o, at)
			if o.kind == opAddMod {
				v %= o.modulus
			}
			switch {
			case o.kind == opStore:
				why = toStore
			case -tameLimit < v && v < tameLimit:
				a.setTame(o.target, v)
			default:
				a.stored, why = float64(v), toStore
			}
		case o.kind == opDie:
			next = noLine
		case o.kind == opIf:
			if left, right := a.number(o, at), int32(a.values[o.target%slots]); left > right {
				variable, next = o.variables[jump+1], at.of(jump+1)
			} else if left < right {
				variable, next = o.variables[lastJump], at.of(lastJump)
			}
		}

		if next == noLine {
			why = toDie
			break
		}
		here, there, seat = there, a.address(here, variable, next), seat^1
		if clock%2 == 0 && a.isMarked(a.situation(here, there)) {
			break
		}
	}
	a.pointers[seat&1], a.pointers[seat&1^1], a.seat, a.clock = here, there, seat, clock
	return why
}

func (a *arena) address(here, variable uint8, offset uint16) uint8 {
	return ring[uint(here)+uint(a.residues[variable%(2*slots)])+uint(offset)]
}

func (a *arena) number(o *op, at offsets) int32 {
	return int32(a.values[o.variables[0]%slots]) + o.constant + int32(at.of(0))
}

func (a *arena) sumAddends(o *op, here uint8) (sum offsets) {
	probed := a.probed
	ask := func(at operand) uint8 {
		address := a.address(here, at.variable, uint16(at.offset))
		terms := a.core[address].terms()
		a.probes[uint16(probed)] = sighting{address, terms}
		probed++
		return terms
	}
	probes, pairs, further := a.addends[o.firstProbe:o.firstPair], a.addends[o.firstPair:o.firstVariable], a.addends[o.firstVariable:o.end]
	for i := range probes {
		sum += probes[i].adds[ask(probes[i].at)%8]
	}
	for i := range pairs {
		p := &pairs[i]
		answer := ask(p.at) % 8
		sum += offsets(p.times[answer]) * p.adds[ask(operand{p.second, p.via[answer]})%8]
	}
	for i := range further {
		sum += offsets(a.residues[further[i].at.variable%slots]) * further[i].adds[0]
	}
	a.probed = probed
	return sum
}
