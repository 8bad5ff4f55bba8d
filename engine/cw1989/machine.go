package cw1989

import (
	"brood/engine"
	"brood/engine/duel"
)

// A machine plays matches. Its time goes to branches that the processor guesses wrongly, so it takes
// one for a step, to a case for both the opcode and the modes.
type machine struct {
	battle
	// wrap reduces a sum of two fields.
	wrap [1<<17 + 2]uint16
}

// NewMachine implements [engine.Game].
func (g *Game) NewMachine() engine.Machine {
	m := &machine{battle: battle{Game: g}}
	for i := range 2*g.rules.Core + 2 {
		m.wrap[i] = uint16(i % g.rules.Core)
	}
	return m
}

// Match implements [engine.Machine].
func (m *machine) Match(a, b engine.Warrior, sample engine.Sample) engine.Tally {
	players := [2]*Warrior{a.(*Warrior), b.(*Warrior)}
	return duel.Match(sample, len(m.starts), func(seat, start int) int {
		m.load([2]*Warrior{players[seat], players[1-seat]}, m.starts[start])
		return m.winner()
	})
}

func (m *machine) direct(here, field uint16) uint16 { return m.wrap[uint(here)+uint(field)] }

func (m *machine) indirect(here, field uint16) uint16 {
	pointer := m.direct(here, field)
	return m.direct(pointer, m.core[pointer].b)
}

// The parts of a kind, for the cases of a switch.
const (
	mov, add, sub, spl = kind(MOV) << 4, kind(ADD) << 4, kind(SUB) << 4, kind(SPL) << 4
	jmp, jmz, jmn, djn = kind(JMP) << 4, kind(JMZ) << 4, kind(JMN) << 4, kind(DJN) << 4

	aImmediate, aDirect, aIndirect = kind(Immediate) << 2, kind(Direct) << 2, kind(Indirect) << 2
	bDirect, bIndirect             = kind(Direct), kind(Indirect)
)

// winner plays a battle. It leaves deaths and the less useful kinds of instruction to [battle.step].
func (m *machine) winner() int {
	r, other := &m.rings[0], &m.rings[1]
	for left := 2 * m.rules.Cycles; left > 0; left, r, other = left-1, other, r {
		here := r.at[r.head]
		in, next := m.core[here], m.direct(here, 1)
		switch in.kind {
		case mov | aImmediate | bDirect:
			m.core[m.direct(here, in.b)] = cell{b: in.a}
		case mov | aImmediate | bIndirect:
			m.core[m.indirect(here, in.b)] = cell{b: in.a}
		case mov | aDirect | bDirect:
			m.core[m.direct(here, in.b)] = m.core[m.direct(here, in.a)]
		case mov | aDirect | bIndirect:
			m.core[m.indirect(here, in.b)] = m.core[m.direct(here, in.a)]
		case mov | aIndirect | bDirect:
			m.core[m.direct(here, in.b)] = m.core[m.indirect(here, in.a)]
		case mov | aIndirect | bIndirect:
			m.core[m.indirect(here, in.b)] = m.core[m.indirect(here, in.a)]
		case add | aImmediate | bDirect:
			m.addTo(m.direct(here, in.b), in.a)
		case add | aDirect | bDirect:
			m.addTo(m.direct(here, in.b), m.core[m.direct(here, in.a)].b)
		case sub | aImmediate | bDirect:
			m.addTo(m.direct(here, in.b), uint16(m.rules.Core)-in.a)
		case sub | aDirect | bDirect:
			m.addTo(m.direct(here, in.b), uint16(m.rules.Core)-m.core[m.direct(here, in.a)].b)
		case jmp | bDirect:
			next = m.direct(here, in.b)
		case jmp | bIndirect:
			next = m.indirect(here, in.b)
		case jmz | aDirect | bDirect:
			next = m.jumpIf(m.core[m.direct(here, in.b)].b == 0, here, in.a)
		case jmz | aDirect | bIndirect:
			next = m.jumpIf(m.core[m.indirect(here, in.b)].b == 0, here, in.a)
		case jmn | aDirect | bDirect:
			next = m.jumpIf(m.core[m.direct(here, in.b)].b != 0, here, in.a)
		case jmn | aDirect | bIndirect:
			next = m.jumpIf(m.core[m.indirect(here, in.b)].b != 0, here, in.a)
		case djn | aDirect | bDirect:
			next = m.jumpIf(m.addTo(m.direct(here, in.b), uint16(m.rules.Core)-1) != 0, here, in.a)
		case spl | bDirect:
			m.split(r, m.direct(here, in.b))
		case spl | bIndirect:
			m.split(r, m.indirect(here, in.b))
		default:
			if m.step(r); r.head == r.tail {
				return m.survivor(r)
			}
			continue
		}
		r.at[r.tail] = next
		r.head++
		r.tail++
	}
	return 0
}

func (m *machine) addTo(address, n uint16) (sum uint16) {
	sum = m.direct(m.core[address].b, n)
	m.core[address].b = sum
	return sum
}

func (m *machine) jumpIf(taken bool, here, field uint16) uint16 {
	offset := uint16(1)
	if taken {
		offset = field
	}
	return m.direct(here, offset)
}

// split puts a new process in the place of the one that is running, if there is room.
func (m *machine) split(r *ring, address uint16) {
	if int(r.tail-r.head) < m.rules.Processes {
		r.at[r.head] = address
		r.head--
	}
}

// survivor returns the winner, once a ring is empty. The second player still has its move of that cycle.
func (m *machine) survivor(empty *ring) int {
	second := &m.rings[1]
	if empty == second {
		return 1
	}
	if m.step(second); second.head == second.tail {
		return 0
	}
	return 2
}
