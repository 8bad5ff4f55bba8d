package redcode

import "brood/engine"

//go:generate go run ./internal/gen

// A cell is an instruction as the fast simulator holds it.
type cell struct {
	// kind has the number of the case that runs it, and above that its opcode,
	// modifier and modes, so that one comparison tells whole cells apart.
	kind uint32
	a, b uint16
}

// pack gives the zero cell for the zero instruction.
func pack(in Instruction) cell {
	index := (uint32(in.Op)<<3|uint32(in.Modifier))<<6 | uint32(in.Modes[0])<<3 | uint32(in.Modes[1])
	return cell{index<<16 | uint32(caseOf[index]), uint16(in.Fields[0]), uint16(in.Fields[1])}
}

// A machine plays matches in the fast simulator. Its arrays have a place for every
// 16-bit number, so that they need no bounds checks.
type machine struct {
	core [1 << 16]cell
	// queue holds both rings of processes: P1's at even places, and P2's at odd.
	queue    [1 << 16]uint16
	memories [2]*memory
	game     *Game
	// whole has the winners of recent matches that had to be played in order.
	whole map[[2]*Warrior][]uint8
}

// NewMachine implements [engine.Game].
func (g *Game) NewMachine() engine.Machine {
	forgotten := g.rules.newMemories([2]*Warrior{{}, {}})
	return &machine{game: g, memories: forgotten, whole: map[[2]*Warrior][]uint8{}}
}

// Match implements [engine.Machine].
func (m *machine) Match(a, b engine.Warrior, sample engine.Sample) engine.Tally {
	players, starts := [2]*Warrior{a.(*Warrior), b.(*Warrior)}, m.game.starts
	var inOrder []uint8
	if players[0].remembers || players[1].remembers {
		inOrder = m.inOrder(players)
	}
	var winners [2][3]int // by a's seat
	for battle := range sample.Battles(2 * len(starts)) {
		if seat := battle / len(starts); inOrder != nil {
			winners[seat][inOrder[battle]]++
		} else {
			winners[seat][m.battle(players[seat], players[1-seat], starts[battle%len(starts)])]++
		}
	}
	return engine.Tally{Wins: winners[0][1] + winners[1][2], Draws: winners[0][0] + winners[1][0], Losses: winners[0][2] + winners[1][1]}
}

// inOrder plays a whole match with P-space kept, the first move going to each
// by turns, and returns each battle's winner.
func (m *machine) inOrder(players [2]*Warrior) []uint8 {
	if winners := m.whole[players]; winners != nil {
		return winners
	}
	starts, memories := m.game.starts, m.game.rules.newMemories(players)
	winners := make([]uint8, 2*len(starts))
	for i := range (engine.Sample{}).Battles(len(starts)) {
		for seat := range 2 {
			m.memories = [2]*memory{memories[seat], memories[1-seat]}
			winner := m.battle(players[seat], players[1-seat], starts[i])
			remember(m.memories, winner)
			winners[seat*len(starts)+i] = uint8(winner)
		}
	}
	if len(m.whole) >= 256 {
		clear(m.whole)
	}
	m.whole[players] = winners
	return winners
}

// battle returns the winner.
func (m *machine) battle(p1, p2 *Warrior, start int) int {
	r := &m.game.rules
	clear(m.core[:r.Core])
	copy(m.core[:], p1.cells)
	copy(m.core[start:], p2.cells)
	m.queue[0], m.queue[1] = uint16(p1.entry), uint16((start+p2.entry)%r.Core)
	return m.run(uint32(r.Core), uint16(2*r.Processes), 2*r.Cycles)
}

// wrap reduces a sum of two fields, without a branch that would be hard to predict.
func wrap(sum, size uint32) uint32 {
	sum -= size
	return sum + size&uint32(int32(sum)>>31)
}

// less returns the field before another.
func less(field uint16, size uint32) uint16 {
	if field == 0 {
		return uint16(size - 1)
	}
	return field - 1
}

// more returns the field after another.
func more(field uint16, size uint32) uint16 {
	if uint32(field)+1 == size {
		return 0
	}
	return field + 1
}
