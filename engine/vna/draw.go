package vna

import "math"

// A condition is something that a lap relied on a cell to be: a mask, and the
// value that the cell's bits under it have, or do not have.
type condition uint64

const (
	// tested shifts the mask of the bits that the condition is about.
	tested = 32
	// differs turns a condition round.
	differs condition = 1 << 31
)

func bitsAre(mask, value cell) condition { return condition(mask)<<tested | condition(value) }

func exactly(c cell) condition { return bitsAre(^cell(0), c) }

func (c condition) holds(of cell) bool {
	return (of&cell(c>>tested) == cell(c&^differs)) != (c&differs != 0)
}

// made is the origin of a line that COPY made during the lap, from capitals.
const made = Size

// A proof is the scratch space of lapRepeats.
type proof struct {
	core  *[256]cell
	shift uint8
	// origin is where each cell's line lay when the lap began.
	origin [256]uint8
	// demands are conditions on the cells as they were when the lap began, and
	// latest has the last that was made of each.
	demands []demand
	latest  [256]condition
	broken  bool
}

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

func (p *proof) begin(core *[256]cell, shift uint8) {
	for _, d := range p.demands {
		p.latest[d.address] = 0
	}
	p.core, p.shift, p.origin, p.demands, p.broken = core, shift, unmoved, p.demands[:0], false
}

// demand notes that the lap needs a condition of the line that is at address
// by this point in it.
func (p *proof) demand(address uint8, c condition) {
	if origin := p.origin[address]; p.latest[origin] != c {
		p.record(origin, c)
	}
}

// record also tests the cell that the next lap will look at instead.
func (p *proof) record(origin uint8, c condition) {
	if origin != made {
		p.latest[origin], p.demands = c, append(p.demands, demand{origin, c})
		p.broken = p.broken || !c.holds(p.core[ring[uint(origin)+uint(p.shift)]])
	}
}

// demandOutcome demands what makes a SWITCH come out as it did.
func (p *proof) demandOutcome(e *event) {
	known, other, value := e.a, e.b, e.atA
	if e.b == e.here || p.origin[e.b] == made {
		known, other, value = e.b, e.a, e.atB
	}
	p.demand(known, exactly(value))
	if e.atA == e.atB {
		p.demand(other, exactly(value))
	} else {
		p.demand(other, exactly(value)|differs)
	}
}

// lasts reports whether every later lap will find its demands met too. The lap
// after next finds whatever the next moves into place, so each demand leads down
// a chain of cells, all of which can be seen now.
func (p *proof) lasts() bool {
	for _, d := range p.demands {
		for address := d.address; !p.broken; {
			if address = p.origin[ring[uint(address)+uint(p.shift)]]; address == made || p.latest[address] == d.condition {
				break
			}
			p.record(address, d.condition)
		}
	}
	return !p.broken
}

// lapRepeats reports whether the last lap steps, which seat began, are certain to
// repeat to the end of the battle, each lap moved on as far as the players have.
// It also says how much work that took.
//
// The lap depended on the variables, and on a few conditions on the array: the
// lines run, the answers of num, the outcomes of SWITCH. Any state that meets
// them runs the same lap, and so moves the same cells. The rest of the array
// may change as it likes.
func (a *arena) lapRepeats(lap uint32, seat uint8, stepsLeft uint32, probed uint32) (proved bool, work uint32) {
	first := a.clock - lap + 1
	shift := ring[Size+uint(a.pointers[seat&1])-uint(a.log[first%logSize].here)]
	if ring[uint(shift)+uint(a.log[(first+1)%logSize].here)] != a.pointers[seat&1^1] || a.probed-probed > uint32(len(a.probes)) {
		return false, 0
	}

	p := &a.proof
	p.begin(&a.core, shift)
	var assigned, drifting, exact slotSet
	for ; work < lap && !p.broken; work, seat = work+1, seat^1 {
		e := &a.log[(first+work)%logSize]
		p.demand(e.here, exactly(e.line))
		exact |= a.entries[e.line.id()].exact[seat&1]
		for ; probed != e.probed; probed++ {
			s := a.probes[uint16(probed)]
			p.demand(s.address, bitsAre(termsMask, cell(s.terms)))
		}
		switch e.kind {
		case opAdd, opAddMod, opStore:
			if now := a.values[e.a%slots]; assigned>>e.a&1 == 0 && e.before != now {
				p.broken = p.broken || !mayDrift(e.before, now, stepsLeft/lap+1)
				drifting |= 1 << e.a
			}
			assigned |= 1 << e.a
		case opCopy:
			if e.atA&capitalBit != 0 {
				p.demand(e.a, exactly(e.atA))
				exact |= slotSet(a.capitals[e.atA.id()]) << (seat * bankSize)
				p.origin[e.b] = made
				break
			}
			p.demand(e.a, bitsAre(capitalBit, 0))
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
	proved = drifting&exact == 0 && (drifting == 0 || a.lastWild < first) && p.lasts()
	return proved, work + uint32(len(p.demands))
}

// mayDrift reports whether a variable that a lap took from before to now is
// the same modulo Size, and stays small enough for laps more laps that
// compiled terms stay exact.
func mayDrift(before, now float64, laps uint32) bool {
	return isTame(before) && isTame(now) && int32(now-before)%Size == 0 &&
		math.Abs(now)+math.Abs(now-before)*float64(laps) < 4*tameLimit
}
