package vna

// made is the origin of a line that COPY made during the lap, from capitals.
const made = Size

// A proof collects what a lap relied on the array to be, and tests whether later laps will find the same.
// Addresses are those that the cells had when the lap began.
type proof struct {
	core  *[256]cell
	shift uint8
	// origin is where each cell's line lay when the lap began.
	origin [256]uint8
	// masks has the bits of each cell that the lap relied on, or allBits.
	masks [256]int8
	// unlike has cells that a SWITCH found to differ from a line, and latest the last such line for each, plus 1.
	unlike []difference
	latest [256]cell
	// wrong is 0 while the next lap will find what this one relied on.
	wrong cell
}

const allBits = -1

type difference struct {
	address uint8
	from    cell
}

var unmoved = func() (origin [256]uint8) {
	for i := range origin {
		origin[i] = uint8(i)
	}
	return origin
}()

func (p *proof) begin(core *[256]cell, shift uint8) {
	for _, d := range p.unlike {
		p.latest[d.address] = 0
	}
	p.core, p.shift, p.unlike, p.wrong = core, shift, p.unlike[:0], 0
	p.origin, p.masks = unmoved, [256]int8{}
}

// shifted returns the address that the next lap will use in place of this one.
func (p *proof) shifted(address uint8) uint8 { return ring[uint(address)+uint(p.shift)] }

// demand notes that the line at address, by this point in the lap, must have those bits of value.
func (p *proof) demand(address uint8, mask int8, value cell) {
	if origin := p.origin[address]; origin != made {
		p.masks[origin] |= mask
		p.wrong |= (p.core[p.shifted(origin)] ^ value) & cell(mask)
	}
}

// demandOutcome demands what makes a SWITCH come out as it did.
func (p *proof) demandOutcome(e *event) {
	known, other, value := e.a, e.b, e.atA
	if e.b == e.here || p.origin[e.b] == made {
		known, other, value = e.b, e.a, e.atB
	}
	p.demand(known, allBits, value)
	if e.atA == e.atB {
		p.demand(other, allBits, value)
	} else {
		p.demandUnlike(p.origin[other], value)
	}
}

// demandUnlike reports whether the demand is new.
func (p *proof) demandUnlike(origin uint8, from cell) bool {
	if origin == made || p.latest[origin] == from+1 {
		return false
	}
	p.latest[origin], p.unlike = from+1, append(p.unlike, difference{origin, from})
	if p.core[p.shifted(origin)] == from {
		p.wrong = 1
	}
	return true
}

// lasts reports whether every later lap will find its demands met too. The lap
// after next finds whatever the next moves into place, so each demand leads down
// a chain of cells, all of which can be seen now.
func (p *proof) lasts() bool {
	for address := range uint8(Size) {
		mask := p.masks[address]
		if mask == 0 {
			continue
		}
		value := p.core[p.shifted(address)]
		for link, isNew := address, true; isNew && p.wrong == 0; {
			next := p.shifted(link)
			link = p.origin[next]
			isNew = link != made && p.masks[link]&mask != mask
			p.demand(next, mask, value)
		}
	}
	for _, d := range p.unlike {
		for link, isNew := d.address, true; isNew && p.wrong == 0; {
			link = p.origin[p.shifted(link)]
			isNew = p.demandUnlike(link, d.from)
		}
	}
	return p.wrong == 0
}
