package redcode

import (
	"slices"

	"brood/engine"
	"brood/engine/duel"
)

//go:generate go run ./internal/gen

// A cell is an instruction as the fast simulator holds it.
type cell struct {
	a, b uint16
	// kind has the number of the case that runs it, and above that its opcode,
	// modifier and modes, so that one comparison tells whole cells apart.
	kind uint32
}

// pack gives the zero cell for the zero instruction.
func pack(in Instruction) cell {
	index := (uint32(in.Op)<<3|uint32(in.Modifier))<<6 | uint32(in.Modes[0])<<3 | uint32(in.Modes[1])
	return cell{uint16(in.Fields[0]), uint16(in.Fields[1]), index<<16 | uint32(caseOf[index])}
}

// A machine plays matches in the fast simulator. Its arrays have a place for every
// 16-bit number, so that they need no bounds checks, and a few more, so that they
// do not begin in the same line of the cache.
type machine struct {
	core [1<<16 + 168]cell
	// wrap reduces a sum of two fields, and less gives the field before another.
	wrap [1<<17 + 320]uint16
	less [1 << 16]uint16
	// queue holds both rings of processes: P1's at even places, and P2's at odd.
	// Each step takes one, so the step's number is the head of its player's ring.
	queue [1 << 16]uint16
	tails [2]uint16
	// size is the core's, and full is the places that a full ring takes.
	size, full uint16
	assembly
	memories [2]*memory
	game     *Game
	// whole has the winners of recent matches that had to be played in order.
	whole map[[2]*Warrior][]uint8
}

// NewMachine implements [engine.Game].
func (g *Game) NewMachine() engine.Machine {
	r := g.rules
	m := &machine{size: uint16(r.Core), full: uint16(2 * r.Processes), game: g,
		memories: r.newMemories([2]*Warrior{{}, {}}), whole: map[[2]*Warrior][]uint8{}}
	for i := range r.Core {
		m.wrap[i], m.wrap[i+r.Core], m.less[i] = uint16(i), uint16(i), uint16(r.Wrap(i-1))
	}
	m.prepareAssembly()
	return m
}

// Match implements [engine.Machine].
func (m *machine) Match(a, b engine.Warrior, sample engine.Sample) engine.Tally {
	players, starts := [2]*Warrior{a.(*Warrior), b.(*Warrior)}, m.game.starts
	play := func(seat, start int) int { return m.battle(players[seat], players[1-seat], starts[start]) }
	switch {
	case !players[0].remembers && !players[1].remembers:
	case sample.Short:
		play = m.newSeries(players).play
	default:
		winners := m.inOrder(players)
		play = func(seat, start int) int { return int(winners[seat*len(starts)+start]) }
	}
	return duel.Match(sample, len(starts), play)
}

// battle returns the winner. Opcodes are only ever copied, so once the core has
// none that ends a process, it is a draw. The rest of it matters only to P-space.
func (m *machine) battle(p1, p2 *Warrior, start int) int {
	clear(m.core[:m.size])
	m.load(0, p1, 0)
	m.load(1, p2, start)
	remembers, run := p1.remembers || p2.remembers, (*machine).runInAssembly
	if remembers {
		run = (*machine).runInGo
	}
	cycles, stretch := m.game.rules.Cycles, 24+int(m.size)/16
	for cycle, deadly := 0, 0; cycle < cycles && deadly >= 0; cycle += stretch {
		if winner := run(m, uint(2*cycle), uint(2*min(cycle+stretch, cycles))); winner != 0 {
			return winner
		}
		if !remembers {
			deadly = m.findDeadly(deadly)
		}
	}
	return 0
}

func (m *machine) load(player int, w *Warrior, start int) {
	copy(m.core[start:], w.cells)
	m.queue[player], m.tails[player] = m.wrap[start+w.entry], uint16(player+2)
}

// findDeadly returns the address of a cell that can end a process, or -1. It looks
// first where the last one was.
func (m *machine) findDeadly(last int) int {
	deadly := func(c cell) bool { return uint32(1<<DAT|1<<DIV|1<<MOD)>>(c.kind>>25)&1 != 0 }
	if i := slices.IndexFunc(m.core[last:m.size], deadly); i >= 0 {
		return last + i
	}
	return slices.IndexFunc(m.core[:last], deadly)
}
