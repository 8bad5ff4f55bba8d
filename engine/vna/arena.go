package vna

import "math"

// noLine is the offset of a jump that faults. It leads to Size, which is no address.
const noLine = math.MaxUint16

// ring reduces modulo Size the sum of two addresses and a 16-bit offset.
var ring = func() (r [2*256 + 1<<16]uint8) {
	for i := range r {
		if r[i] = uint8(i % Size); i >= noLine {
			r[i] = Size
		}
	}
	return r
}()

// A state is all that the rest of a battle depends on. Its arrays have 256
// places so that an address needs no bounds check.
type state struct {
	core     [256]cell
	pointers [2]uint8
	seat     uint8 // to move
	registers
}

// registers are the players' variables.
type registers struct {
	values   [slots]float64
	residues [2 * slots]uint8 // the tame values modulo Size, then their negatives
	wild     slotSet          // the slots that are not tame
	hash     uint64           // of the residues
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
	r.residues[slot], r.residues[slot+negated] = residue, Size-residue
}

// scatter is a multiplier that spreads a number's bits into the high ones.
const scatter = 0x9e3779b97f4a7c15

// slotHashes are arbitrary odd numbers.
var slotHashes = func() (h [slots]uint64) {
	x := uint64(1)
	for i := range h {
		x = (x ^ x>>29) * scatter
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
	probed   uint32  // the arena's, after the step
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

	// Scratch for the work that steps leaves to run.
	resolved op
	stored   float64
	faulted  bool
	calls    [256]call

	proof  proof
	log    [logSize]event
	probes [1 << 16]sighting
	table

	inGo bool // even where there is assembly
}

// takeUp forgets the log, before running from a new state.
func (a *arena) takeUp() {
	a.clock, a.probed, a.lastWild, a.far, a.patience = 0, 0, 0, mark{}, 0
	a.hash += a.fights * scatter // No earlier battle's marks will match.
	a.fights++
}

// run takes steps until the clock reaches stop or the watch sees a lap end. It
// returns the winner, or 0 if both players are alive.
func (a *arena) run(stop uint32) (winner int) {
	var resolved *op
	for {
		why := a.steps(resolved, stop)
		resolved = nil
		switch why {
		case toWatch:
			return 0
		case toDie:
			return int(2 - a.seat)
		case toResolve:
			resolved = a.resolve()
		case toStore:
			a.set(a.log[a.clock%logSize].a, a.stored)
		case toSubstitute:
			e := &a.log[a.clock%logSize]
			a.core[e.b] = a.copied(e.atA, a.values[(a.seat^1)*bankSize:])
		}
	}
}
