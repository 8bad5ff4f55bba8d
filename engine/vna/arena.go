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
	here     uint8
	a, b     uint8   // the addresses of a copy or a switch; for a set, a is the slot
	atA, atB cell    // what they held before
	before   float64 // what the slot held before
	probed   uint32  // arena.probed after the step
}

// A sighting is an address given to num, and the answer.
type sighting struct{ address, terms uint8 }

const logSize = 1 << 11

// An arena runs battles in the fast engine, and logs their latest steps.
type arena struct {
	state
	table

	clock  uint32 // steps since the battle was taken up
	log    [logSize]event
	probed uint32 // probes since then
	probes [1 << 16]sighting
	// lastWild is the last step that read a variable that was not tame.
	lastWild uint32
	watch
	proof proof

	// Scratch for resolve.
	resolved op
	stored   float64
	faulted  bool
}

func (a *arena) locate(here uint8, o operand) uint8 {
	return ring[uint(here)+uint(a.residues[o.variable%slots])+uint(o.offset)]
}

// takeUp forgets the log, before running from a new state.
func (a *arena) takeUp() {
	a.clock, a.probed, a.lastWild = 0, 0, 0
	a.log[0].probed = 0
	a.watch.reset()
}

// run takes that many steps, starting with seat. It returns the winner, or 0
// if both players survive them.
func (a *arena) run(seat uint8, steps int) (winner int) {
	here, there := a.pointers[seat&1], a.pointers[seat&1^1]
	for ; steps > 0; steps-- {
		seat &= 1
		line := a.core[here]
		a.clock++
		o := &a.ops[line.id()][seat]
		if o.needs&a.wild != 0 {
			o = a.resolve(here, seat)
		}
		e := &a.log[a.clock%logSize]
		e.line, e.kind, e.here, e.probed = line, o.kind, here, a.probed

		next := ring[uint(here)+1]
		switch o.kind {
		case opDie:
			return int(2 - seat)
		case opJump:
			next = a.locate(here, o.c)
		case opAdd, opAddMod:
			e.a, e.before = o.target, a.values[o.target%slots]
			v := int32(a.values[o.a.variable%slots]) + o.constant
			if o.kind == opAddMod {
				v %= o.modulus
			}
			if -tameLimit < v && v < tameLimit {
				a.setTame(o.target, v)
			} else {
				a.set(o.target, float64(v))
			}
		case opStore:
			e.a, e.before = o.target, a.values[o.target%slots]
			a.set(o.target, a.stored)
		case opCopy, opCopyRaw:
			from, to := a.locate(here, o.a), a.locate(here, o.b)
			copied := a.core[from]
			e.a, e.b, e.atA = from, to, copied
			if copied&capitalBit != 0 && o.kind == opCopy {
				copied = a.copied(copied, a.values[seat*bankSize:])
			}
			a.core[to] = copied
			next = a.locate(here, o.c)
		default:
			i, j := a.locate(here, o.a), a.locate(here, o.b)
			first, second := a.core[i], a.core[j]
			e.a, e.b, e.atA, e.atB = i, j, first, second
			a.core[i], a.core[j] = second, first
			if o.kind == opSwap || first == second {
				next = a.locate(here, o.c)
			} else {
				next = a.locate(here, o.d)
			}
		}

		here, there, seat = there, next, seat^1
		if seat == 0 && a.clock > firstWatch {
			if lap := a.lapSince(here, there); lap != 0 && a.provesDraw(lap, here, there, steps) {
				return 0
			}
		}
	}
	a.pointers[seat&1], a.pointers[seat&1^1] = here, there
	return 0
}
