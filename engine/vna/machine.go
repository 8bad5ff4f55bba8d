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
	empty    state
	programs map[*Warrior]*program
}

// A program is a warrior as one machine knows it.
type program struct {
	cells []cell
}

// flush forgets every line and warrior.
func (m *machine) flush() {
	filler := m.table.reset()
	for i := range Size {
		m.empty.core[i] = filler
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
		m.tokens += w.size
	}
	return p
}

// Match implements [engine.Machine].
func (m *machine) Match(a, b engine.Warrior, sample engine.Sample) engine.Tally {
	players := [2]*Warrior{a.(*Warrior), b.(*Warrior)}
	var winners [2][3]int // by a's seat
	for battle := range sample.Battles(2 * starts) {
		seat := battle / starts
		winners[seat][m.battle(players[seat], players[1-seat], FirstStart+battle%starts)]++
	}
	return engine.Tally{
		Wins:   winners[0][1] + winners[1][2],
		Draws:  winners[0][0] + winners[1][0],
		Losses: winners[0][2] + winners[1][1],
	}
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
	m.takeUp()
	if winner := m.run(0, 2*m.game.rounds); !m.full {
		return winner
	}
	return m.game.load(p1, p2, start).play(nil).Winner
}
