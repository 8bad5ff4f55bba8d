package vna

import "brood/engine"

// NewMachine implements [engine.Game].
func (g *Game) NewMachine() engine.Machine {
	m := &machine{}
	m.game = g
	m.flush()
	return m
}

// A machine plays matches in the fast engine.
type machine struct {
	arena
	opening  opening
	filler   cell
	empty    state
	programs map[*Warrior]*program
}

// A program is a warrior as one machine knows it.
type program struct {
	cells []cell
	solos [2]*solo // by seat
}

// flush forgets every line and warrior.
func (m *machine) flush() {
	m.filler = m.reset()
	for i := range Size {
		m.empty.core[i] = m.filler
	}
	m.empty.wild = needsResolving
	m.programs = map[*Warrior]*program{}
}

func (m *machine) program(w *Warrior) *program {
	p := m.programs[w]
	if p == nil {
		p = &program{}
		for i, spelling := range w.spellings {
			p.cells = append(p.cells, m.intern(w.lines[i], spelling))
		}
		m.programs[w] = p
		m.weight += tokenWeight / 2 * w.size
	}
	return p
}

// Match implements [engine.Machine].
func (m *machine) Match(a, b engine.Warrior, sample engine.Sample) engine.Tally {
	var chosen [2]startSet // by a's seat
	for battle := range sample.Battles(2 * starts) {
		chosen[battle/starts].add(battle % starts)
	}
	first, second := m.seating(a.(*Warrior), b.(*Warrior), chosen[0]), m.seating(b.(*Warrior), a.(*Warrior), chosen[1])
	return engine.Tally{
		Wins:   first[1].count() + second[2].count(),
		Draws:  first[0].count() + second[0].count(),
		Losses: first[2].count() + second[1].count(),
	}
}

// seating plays p1 against p2 at each of those starts.
func (m *machine) seating(p1, p2 *Warrior, chosen startSet) (v verdict) {
	if m.crowded() {
		m.flush()
	}
	if v := m.together(m.program(p1), m.program(p2), chosen); !m.full {
		return v
	}
	for i := range chosen.all {
		v[m.battle(p1, p2, FirstStart+i)].add(i)
	}
	return v
}

// battle plays one battle from its beginning, and returns the winner.
func (m *machine) battle(p1, p2 *Warrior, start int) int {
	if m.crowded() {
		m.flush()
	}
	m.state = m.empty
	copy(m.core[:], m.program(p1).cells)
	copy(m.core[start:], m.program(p2).cells)
	m.pointers[1] = uint8(start)
	if winner := m.fight(uint32(2 * m.game.rounds)); !m.full {
		return winner
	}
	return m.game.load(p1, p2, start).play(nil).Winner
}
