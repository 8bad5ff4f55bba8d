package vna

import "math"

// ring reduces the sum of up to three addresses modulo Size.
var ring = func() (r [3 * 256]uint8) {
	for i := range r {
		r[i] = uint8(i % Size)
	}
	return r
}()

// A state is all that the rest of a battle depends on. Its arrays have 256
// places so that an address needs no bounds check.
type state struct {
	core     [256]cell
	pointers [2]uint8
	registers
}

// registers are the players' variables.
type registers struct {
	values   [slots]float64
	residues [slots]uint8 // the tame values, modulo Size
	wild     slotSet      // the slots that are not tame
	hash     uint64       // of the residues
}

func (r *registers) set(slot uint8, v float64) {
	if isTame(v) {
		r.setTame(slot, int32(v))
		return
	}
	slot %= slots
	r.setResidue(slot, uint8(math.Float64bits(v)%Size))
	r.values[slot] = v
	r.wild |= 1 << slot
}

func (r *registers) setTame(slot uint8, v int32) {
	slot %= slots
	r.setResidue(slot, uint8(uint32(v+Size*tameLimit)%Size))
	r.values[slot] = float64(v)
	r.wild &^= 1 << slot
}

func (r *registers) setResidue(slot, residue uint8) {
	r.hash += (uint64(residue) - uint64(r.residues[slot])) * slotHashes[slot]
	r.residues[slot] = residue
}

// slotHashes are arbitrary odd numbers.
var slotHashes = func() (h [slots]uint64) {
	x := uint64(1)
	for i := range h {
		x = (x ^ x>>29) * 0x9e3779b97f4a7c15
		h[i] = x | 1
	}
	return h
}()

// An event is what one step did.
type event struct {
	line     cell
	kind     opKind
	resolved bool
	here     uint8
	a, b     uint8   // the addresses of a copy or a switch; for a set, a is the slot
	atA, atB cell    // what they held before
	before   float64 // what the slot held before
}

// A sighting is an address given to num, and the answer.
type sighting struct{ address, terms uint8 }

const logSize = 1 << 11

// An arena runs battles in the fast engine, and logs their latest steps.
type arena struct {
	state
	clock  uint32 // steps since the battle was taken up
	probed uint32 // probes since then
	// lastWild is the last step that read a variable that was not tame.
	lastWild uint32
	watch

	// Scratch for resolve.
	resolved op
	stored   float64
	faulted  bool

	proof    proof
	log      [logSize]event
	probedBy [logSize]uint32 // probed, after each step that was resolved
	probes   [1 << 16]sighting
	table
}

func (a *arena) locate(here uint8, o operand) uint8 {
	return ring[uint(here)+uint(a.residues[o.variable%slots])+uint(o.offset)]
}

// takeUp forgets the log, before running from a new state.
func (a *arena) takeUp() { a.clock, a.probed, a.lastWild, a.watch = 0, 0, 0, watch{} }

// run takes steps, starting with seat, until the clock reaches stop or the watch
// sees a lap end. It returns the winner, or 0 if both players are alive.
func (a *arena) run(seat uint8, stop uint32) (winner int) {
	here, there := a.pointers[seat&1], a.pointers[seat&1^1]
	clock := a.clock
	for clock < stop {
		clock++
		line := a.core[here]
		o, e := &a.ops[line.id()][seat&1], &a.log[clock%logSize]
		e.line, e.here, e.resolved = line, here, false
		if o.needs&a.wild != 0 {
			o, e.resolved = a.resolve(here, seat, clock), true
		}
		e.kind = o.kind

		next := o.at[jump]
		switch {
		case o.kind >= opSwap:
			i, j := a.locate(here, o.at[0]), a.locate(here, o.at[1])
			first, second := a.core[i], a.core[j]
			e.a, e.b, e.atA, e.atB = i, j, first, second
			a.core[i], a.core[j] = second, first
			if o.kind == opSwitch && first != second {
				next = o.at[jump+1]
			}
		case o.kind >= opCopy:
			from, to := a.locate(here, o.at[0]), a.locate(here, o.at[1])
			copied := a.core[from]
			e.a, e.b, e.atA = from, to, copied
			if copied&capitalBit != 0 && o.kind == opCopy {
				copied = a.copied(copied, a.values[seat&1*bankSize:])
			}
			a.core[to] = copied
		case o.kind == opJump:
		case o.kind == opDie:
			a.clock = clock
			return int(2 - seat)
		case o.kind == opStore:
			e.a, e.before = o.target, a.values[o.target%slots]
			a.set(o.target, a.stored)
		default:
			e.a, e.before = o.target, a.values[o.target%slots]
			v := int32(a.values[o.at[0].variable%slots]) + o.constant
			if o.kind == opAddMod {
				v %= o.modulus
			}
			if -tameLimit < v && v < tameLimit {
				a.setTame(o.target, v)
			} else {
				a.set(o.target, float64(v))
			}
		}

		here, there, seat = there, a.locate(here, next), seat^1
		if now := a.situation(here, there); now == a.near.situation || now == a.far.situation {
			break
		}
	}
	a.pointers[seat&1], a.pointers[seat&1^1], a.clock = here, there, clock
	return 0
}
