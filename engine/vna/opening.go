package vna

// Until a player reads a line that differs from what it would see alone, both do
// just what they do alone, wherever P2 starts. An opening replays the two solos
// once for all starts. A start leaves it at its first such contact, and only
// from there is its battle played.

// A side is one player's solo, part of the way through. Its addresses count
// from where that player is loaded.
type side struct {
	solo   *solo
	next   int    // step
	probed uint32 // of the solo's probes
	here   uint8
	core   [256]cell
	// writes has the address of each write, the loading included, and written
	// has each address once.
	writes, written []uint8
	// last is, by address, the length of writes after the last write there.
	last [256]uint16
	// heeded is, by address, how many of the other's writes cannot show there at
	// any start still open: this side has since overwritten the cell, or found it
	// as expected.
	heeded [256]uint16
	// busy has the addresses that do not hold the filler: as they are for P1, and
	// negated for P2, so that in both a later start is a higher bit.
	busy addressSet
	// lastBusy is the length of writes after the last that was not of the filler.
	lastBusy uint16
	seat     uint8
	filler   cell
}

type opening struct {
	sides     [2]side
	registers registers
	// nonZero has the slots that were ever anything but 0.
	nonZero slotSet
	open    startSet
	left    int // in open
	// seat is to move, and stepsLeft includes its step.
	seat      uint8
	stepsLeft int
	verdict   verdict
}

func (m *machine) begin(seat uint8, p *program) {
	s := &m.opening.sides[seat]
	s.seat, s.filler, s.busy, s.lastBusy = seat, m.filler, addressSet{}, 0
	s.solo, s.next, s.probed, s.here, s.core = m.solo(p, seat), 0, 0, 0, m.empty.core
	s.writes, s.written, s.last, s.heeded = s.writes[:0], s.written[:0], [256]uint16{}, [256]uint16{}
	for i, c := range p.cells {
		s.write(uint8(i), c, 0)
	}
}

func (s *side) write(address uint8, c cell, othersWrites int) {
	if s.last[address] == 0 {
		s.written = append(s.written, address)
	}
	if (c == s.filler) != (s.core[address] == s.filler) {
		s.busy.flip(ring[Size+(1-2*int(s.seat))*int(address)])
	}
	s.writes = append(s.writes, address)
	s.core[address], s.last[address], s.heeded[address] = c, uint16(len(s.writes)), uint16(othersWrites)
	if c != s.filler {
		s.lastBusy = uint16(len(s.writes))
	}
}

// fewStarts is too few to be worth an opening.
const fewStarts = 3

// together plays the chosen starts of p1 against p2 through one opening.
func (m *machine) together(p1, p2 *program, chosen startSet) verdict {
	o := &m.opening
	m.begin(0, p1)
	m.begin(1, p2)
	o.registers, o.nonZero, o.open, o.verdict = m.empty.registers, 0, chosen, verdict{}
	o.left = chosen.count()

	for o.seat, o.stepsLeft = 0, 2*m.game.rounds; o.stepsLeft > 0; o.seat, o.stepsLeft = o.seat^1, o.stepsLeft-1 {
		me, other := &o.sides[o.seat&1], &o.sides[o.seat&1^1]
		if me.next == len(me.solo.steps) {
			m.extend(me.solo)
		}
		step := &me.solo.steps[me.next]
		if o.left <= fewStarts || me.next == soloSteps-1 || m.needsTheOther(me.core[me.here], step) {
			for i := range o.open.all {
				m.playOn(i)
			}
			return o.verdict
		}

		m.read(me, other, me.here)
		for _, address := range me.solo.probes[me.probed:step.probed] {
			if me.heeded[address] < other.lastBusy || me.core[address] != m.filler { // Else it can only find the filler.
				m.read(me, other, address)
			}
		}
		me.probed = step.probed
		switch step.kind {
		case opDie:
			o.verdict[2-o.seat] = o.verdict[2-o.seat].or(o.open)
			return o.verdict
		case opAdd, opAddMod, opStore:
			slot := o.seat*bankSize + step.a
			o.registers.set(slot, step.value)
			if step.value != 0 {
				o.nonZero |= 1 << slot
			}
		case opCopy, opCopyRaw:
			m.read(me, other, step.a)
			me.write(step.b, step.atB, len(other.writes))
		case opSwap, opSwitch:
			m.read(me, other, step.a)
			m.read(me, other, step.b)
			me.write(step.a, step.atA, len(other.writes))
			me.write(step.b, step.atB, len(other.writes))
		}
		me.next, me.here = me.next+1, step.to
	}
	o.verdict[0] = o.verdict[0].or(o.open)
	return o.verdict
}

// needsTheOther reports whether a solo's step may depend on the other player in
// a way that its reads do not show: by P1's variables under the emulator's
// rules, or by the comparison in a SWITCH that faults.
func (m *machine) needsTheOther(line cell, step *soloStep) bool {
	const firstBank = 1<<bankSize - 1
	return m.opening.seat == 1 && m.ops[line.id()][1].needs&m.opening.nonZero&firstBank != 0 ||
		step.kind == opDie && line.terms() == Switch
}

// read plays out the starts at which me would not find what it expects at address.
func (m *machine) read(me, other *side, address uint8) {
	heeded := me.heeded[address]
	if int(heeded) == len(other.writes) {
		return
	}
	o, expected := &m.opening, me.core[address]
	// The other's address a is this address when P2 starts at sign*(address - a).
	sign, suspects := 1-2*int(o.seat), o.open
	if fresh := other.writes[heeded:]; expected == m.filler {
		suspects = suspects.and(other.busy.window(ring[Size+FirstStart-sign*int(address)]))
	} else if len(fresh) < 16 {
		suspects = startSet{}
		for _, a := range fresh {
			suspects = suspects.or(only(int(ring[Size+sign*(int(address)-int(a))]) - FirstStart))
		}
		suspects = suspects.and(o.open)
	}
	for i := range suspects.all {
		if a := ring[Size+int(address)-sign*(FirstStart+i)]; other.core[a] != expected && other.last[a] > heeded {
			m.playOn(i)
		}
	}
	me.heeded[address] = uint16(len(other.writes))
}

// playOn takes a start out of the opening, and plays the rest of its battle.
func (m *machine) playOn(i int) {
	o, start := &m.opening, uint8(FirstStart+i)
	p1, p2 := &o.sides[0], &o.sides[1]
	o.open, o.left = o.open.without(only(i)), o.left-1
	m.core, m.registers = p1.core, o.registers
	for _, a := range p2.written {
		if address := ring[uint(a)+uint(start)]; p2.last[a] > p1.heeded[address] {
			m.core[address] = p2.core[a]
		}
	}
	m.pointers, m.seat = [2]uint8{p1.here, ring[uint(p2.here)+uint(start)]}, o.seat
	o.verdict[m.fight(uint32(o.stepsLeft))].add(i)
}
