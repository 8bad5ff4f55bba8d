package vna

import "math"

// lapRepeats reports whether the last lap steps are certain to
// repeat to the end of the battle, each lap moved on as far as the players have.
// It also says how much work that took.
//
// The lap depended on the variables, and on a few conditions on the array: the
// lines run, the answers of num, the outcomes of SWITCH. Any state that meets
// them runs the same lap, and so moves the same cells. The rest of the array
// may change as it likes.
func (a *arena) lapRepeats(lap, stepsLeft uint32) (proved bool, work uint32) {
	seat, first := a.seat, a.clock-lap+1
	probed := a.log[(first-1)%logSize].probed
	shift := ring[Size+uint(a.pointers[seat&1])-uint(a.log[first%logSize].here)]
	if ring[uint(shift)+uint(a.log[(first+1)%logSize].here)] != a.pointers[seat&1^1] || a.probed-probed > uint32(len(a.probes)) {
		return false, 0
	}

	p := &a.proof
	p.begin(&a.core, shift)
	var assigned, drifting, capitals slotSet
	for ; work < lap && p.wrong == 0; work++ {
		e := &a.log[(first+work)%logSize]
		p.demand(e.here, allBits, e.line)
		for ; probed != e.probed; probed++ {
			s := a.probes[uint16(probed)]
			p.demand(s.address, int8(termsMask), cell(s.terms))
		}
		switch e.kind {
		case opAdd, opAddMod, opStore:
			slot := e.a % slots
			if now := a.values[slot]; assigned>>slot&1 == 0 && e.before != now {
				if !mayDrift(e.before, now, stepsLeft/lap+1) {
					return false, work
				}
				drifting |= 1 << slot
			}
			assigned |= 1 << slot
		case opCopy:
			if e.atA&capitalBit != 0 {
				p.demand(e.a, allBits, e.atA)
				capitals |= slotSet(a.capitals[e.atA.id()]) << ((uint32(seat) + work) % 2 * bankSize)
				p.origin[e.b] = made
				break
			}
			p.demand(e.a, int8(capitalBit), 0)
			fallthrough
		case opCopyRaw:
			p.origin[e.b] = p.origin[e.a]
		case opSwitch:
			p.demandOutcome(e)
			fallthrough
		case opSwap:
			p.origin[e.a], p.origin[e.b] = p.origin[e.b], p.origin[e.a]
		}
	}
	if p.wrong != 0 || drifting != 0 && (a.lastWild >= first || drifting&(capitals|a.exactIn(lap)) != 0) {
		return false, work
	}
	return p.lasts(), work + uint32(len(p.unlike))
}

// exactIn returns the slots whose whole value mattered to the lines of the last lap.
func (a *arena) exactIn(lap uint32) (exact slotSet) {
	for step := range lap {
		line := a.log[(a.clock-lap+1+step)%logSize].line
		exact |= a.entries[line.id()].exact[(uint32(a.seat)+step)%2]
	}
	return exact
}

// mayDrift reports whether a variable that a lap took from before to now is
// the same modulo Size, and stays small enough for laps more laps that
// compiled terms stay exact.
func mayDrift(before, now float64, laps uint32) bool {
	return isTame(before) && isTame(now) && int32(now-before)%Size == 0 &&
		math.Abs(now)+math.Abs(now-before)*float64(laps) < 4*tameLimit
}
