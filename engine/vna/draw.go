package vna

import "math"

// A draw is proved, rather than played out, once both players are seen to run
// in a circle that nothing can break. A cheap watch guesses the length of a
// lap; the proof alone decides, so a wrong guess only costs time.

// firstWatch is the number of steps that a battle runs unwatched.
const firstWatch = 4

// A watch remembers when the players were last in each situation.
type watch struct {
	seen     [1024]struct{ hash, when uint32 }
	epoch    uint32 // added to the clock, so that seen never needs clearing
	latest   uint32
	patience uint32 // the step before which no proof is tried
	failures uint32
	absolute uint64 // non-zero once a lap must end where it began
}

func (w *watch) reset() {
	w.epoch = w.latest + logSize
	w.latest, w.patience, w.failures, w.absolute = w.epoch, 0, 0, 0
}

// lapSince returns the steps since the players last stood this far apart, on
// these lines and with these variables, or 0.
func (a *arena) lapSince(p1, p2 uint8) uint32 {
	apart := uint64(ring[Size+uint(p2)-uint(p1)]) + a.absolute*uint64(p1)
	hash := (a.hash + apart<<40 + uint64(a.core[p1])<<20 + uint64(a.core[p2])) * 0x9e3779b97f4a7c15
	seen := &a.seen[hash>>54]
	now := a.epoch + a.clock
	lap := now - seen.when
	same := seen.hash == uint32(hash>>22)
	seen.hash, seen.when, a.latest = uint32(hash>>22), now, now
	if !same || lap >= logSize || a.clock < a.patience {
		return 0
	}
	return lap
}

// provesDraw tries the proof on the last lap steps, and after a failure makes
// the watch wait, so that proofs never take much longer than the battle.
func (a *arena) provesDraw(lap uint32, p1, p2 uint8, stepsLeft int) bool {
	lap *= 1 + a.failures%4/3
	if lap < logSize && lap <= a.clock && a.lapRepeats(lap, p1, p2, stepsLeft) {
		return true
	}
	a.failures++
	a.patience = a.clock + lap/2 + a.clock/4
	if a.failures == 4 {
		a.absolute = 256
	}
	return false
}

// A condition is something that a lap relied on a cell to be.
type condition struct {
	mask, value cell // the cell's bits under mask are value,
	not         bool // or they are not
}

func (c condition) holds(of cell) bool { return of&c.mask == c.value != c.not }

func exactly(c cell) condition { return condition{mask: ^cell(0), value: c} }

// made is the origin of a line that COPY made during the lap, from capitals.
const made = Size

// A proof is the scratch space of lapRepeats.
type proof struct {
	// origin is where each cell's line lay when the lap began.
	origin  [256]uint8
	demands []demand
	shown   [256]condition // the last condition shown to hold for ever at each address
	marked  []uint8
}

// A demand is a condition on a cell as it was when the lap began.
type demand struct {
	address uint8
	condition
}

var unmoved = func() (origin [256]uint8) {
	for i := range origin {
		origin[i] = uint8(i)
	}
	return origin
}()

func (p *proof) demand(address uint8, c condition) {
	if origin := p.origin[address]; origin != made {
		p.demands = append(p.demands, demand{origin, c})
	}
}

// lapRepeats reports whether the last lap steps are certain to repeat to the
// end of the battle, each lap moved on as far as the players have.
//
// The lap depended on the variables, and on a few conditions on the array: the
// lines run, the answers of num, the outcomes of SWITCH. Any state that meets
// them runs the same lap, and so moves the same cells. The rest of the array
// may change as it likes.
func (a *arena) lapRepeats(lap uint32, p1, p2 uint8, stepsLeft int) bool {
	first := a.clock - lap + 1
	shift := ring[Size+uint(p1)-uint(a.log[first%logSize].here)]
	probed := a.log[(first-1)%logSize].probed
	if ring[uint(shift)+uint(a.log[(first+1)%logSize].here)] != p2 || a.probed-probed > uint32(len(a.probes)) {
		return false
	}

	p := &a.proof
	p.origin, p.demands = unmoved, p.demands[:0]
	var assigned, drifting, exact slotSet
	for i := range lap {
		e, seat := &a.log[(first+i)%logSize], i&1
		p.demand(e.here, exactly(e.line))
		exact |= a.entries[e.line.id()].exact[seat]
		for ; probed != e.probed; probed++ {
			s := a.probes[uint16(probed)]
			p.demand(s.address, condition{mask: termsMask, value: cell(s.terms)})
		}
		switch e.kind {
		case opAdd, opAddMod, opStore:
			if now := a.values[e.a%slots]; assigned>>e.a&1 == 0 && e.before != now {
				if !mayDrift(e.before, now, stepsLeft/int(lap)+1) {
					return false
				}
				drifting |= 1 << e.a
			}
			assigned |= 1 << e.a
		case opCopy:
			if capitals := a.capitals[e.atA.id()]; capitals != 0 {
				p.demand(e.a, exactly(e.atA))
				exact |= slotSet(capitals) << (seat * bankSize)
				p.origin[e.b] = made
				break
			}
			p.demand(e.a, condition{mask: capitalBit})
			p.origin[e.b] = p.origin[e.a]
		case opCopyRaw:
			p.origin[e.b] = p.origin[e.a]
		case opSwitch:
			p.demandOutcome(e)
			fallthrough
		case opSwap:
			p.origin[e.a], p.origin[e.b] = p.origin[e.b], p.origin[e.a]
		}
	}
	if drifting&exact != 0 || drifting != 0 && a.lastWild >= first {
		return false
	}
	return p.demandsLast(&a.core, shift)
}

// mayDrift reports whether a variable that a lap took from before to now is
// the same modulo Size, and stays small enough for laps more laps that
// compiled terms stay exact.
func mayDrift(before, now float64, laps int) bool {
	return isTame(before) && isTame(now) && int32(now-before)%Size == 0 &&
		math.Abs(now)+math.Abs(now-before)*float64(laps) < 4*tameLimit
}

// demandOutcome demands what makes a SWITCH come out as it did.
func (p *proof) demandOutcome(e *event) {
	known, other, value := e.a, e.b, e.atA
	if e.b == e.here || p.origin[e.b] == made {
		known, other, value = e.b, e.a, e.atB
	}
	p.demand(known, exactly(value))
	p.demand(other, condition{mask: ^cell(0), value: value, not: e.atA != e.atB})
}

// demandsLast reports whether every later lap will find its demands met. The
// next lap looks at the cell shift further on. The lap after it will find there
// whatever moves into that place, and so on down a chain of cells, all of which
// can be seen now.
func (p *proof) demandsLast(core *[256]cell, shift uint8) bool {
	defer func() {
		for _, address := range p.marked {
			p.shown[address] = condition{}
		}
		p.marked = p.marked[:0]
	}()
	for _, d := range p.demands {
		for address := d.address; address != made && p.shown[address] != d.condition; {
			next := ring[uint(address)+uint(shift)]
			if !d.holds(core[next]) {
				return false
			}
			p.shown[address] = d.condition
			p.marked = append(p.marked, address)
			address = p.origin[next]
		}
	}
	return true
}
