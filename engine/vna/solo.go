package vna

// A solo is what a warrior does alone in the array, loaded at 0. It is recorded
// as far as any match has needed it.
type solo struct {
	seat   uint8 // in which it is recorded
	steps  []soloStep
	probes []uint8 // the addresses given to num, step after step
	state  state   // after the last step
}

type soloStep struct {
	kind     opKind
	to       uint8   // where the player goes
	a, b     uint8   // as in event; for a set, a is the variable
	probed   uint32  // len(probes) after the step
	atA, atB cell    // what a and b hold after the step
	value    float64 // what the variable holds after it
}

// soloSteps is the longest that a solo gets.
const soloSteps = 2048

func (m *machine) solo(p *program, seat uint8) *solo {
	if !m.game.emulator { // The seats play alike.
		seat = 0
	}
	if p.solos[seat] == nil {
		p.solos[seat] = &solo{seat: seat, state: m.empty}
		copy(p.solos[seat].state.core[:], p.cells)
		m.weight += soloWeight
	}
	return p.solos[seat]
}

// extend records more of a solo whose player is still alive.
func (m *machine) extend(s *solo) {
	m.state = s.state
	for range max(8, len(s.steps)) {
		m.takeUp()
		m.seat = s.seat
		died := m.run(1) != 0
		e := &m.log[1]
		for _, sighting := range m.probes[:m.probed] {
			s.probes = append(s.probes, sighting.address)
		}
		step := soloStep{kind: e.kind, to: m.pointers[s.seat], a: e.a, b: e.b, probed: uint32(len(s.probes)), atA: m.core[e.a], atB: m.core[e.b]}
		if died {
			step.kind = opDie
		} else if e.kind.sets() {
			step.a, step.value = e.a%bankSize, m.values[e.a]
		}
		s.steps = append(s.steps, step)
		if m.weight += stepWeight + int(m.probed); died {
			break
		}
	}
	s.state = m.state
}
