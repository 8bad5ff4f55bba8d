package timecore

import (
	"slices"

	"brood/engine"
)

func (b *battle) Board() engine.Board {
	board := engine.Board{Unit: "cycle", Variables: []string{"energy"}, Cells: slices.Repeat([]string{b.spell(0)}, b.rules.Core)}
	for _, p := range b.players {
		board.Seats = append(board.Seats, p.seat)
		for address := p.seat.First; address < p.seat.First+p.seat.Length; address++ {
			board.Cells[address] = b.spell(b.core[address])
		}
	}
	return board
}

// A tracer turns what a battle does into steps. An arrival is a step of its own, and a
// rewind is part of the step that caused it, with a write for each cell that it restores.
type tracer struct {
	battle  *battle
	trace   func(engine.Step) bool
	stopped bool
	// What the step under way has done.
	writes []uint16
	trip   *engine.Trip
	// shown is each player's energy, as last reported.
	shown []int
}

func (r *tracer) wrote(address uint16) { r.writes = append(r.writes, address) }

func (r *tracer) departed(t trip) {
	r.trip = &engine.Trip{Thread: t.thread, From: t.departure + 1, To: t.arrival + 1}
}

func (r *tracer) arrived(t trip) {
	r.departed(t)
	r.trip.Arrives = true
	step := r.begin(t.owner, t.address)
	step.Processes = len(r.battle.players[t.owner].threads)
	r.end(step)
}

func (r *tracer) begin(player int, address uint16) engine.Step {
	b := r.battle
	return engine.Step{Round: b.tick + 1, Player: player + 1, Address: int(address), Line: b.spell(b.core[address]), Next: int(address)}
}

func (r *tracer) step(player int, t *thread) fate {
	b, here := r.battle, t.at
	step, in := r.begin(player, here), b.core[here]
	for side := range in.op().Operands() {
		if in.op() == Data {
			break
		}
		if address, ok := b.resolve(here, in, side); ok && address != here {
			step.Reads = append(step.Reads, int(address))
		}
	}
	b.note = ""
	fate := b.step(player, t)
	step.Note = b.note
	switch step.Processes = len(b.players[player].threads); fate {
	case goesOn:
		step.Next = int(t.at)
	case dies:
		step.Death, step.Processes = b.death, step.Processes-1
	case departs:
		step.Next, step.Processes = int(b.plus(here, 1)), step.Processes-1
	case rewinds:
		step.Next = int(b.plus(here, 1))
	}
	r.end(step)
	return fate
}

func (r *tracer) end(step engine.Step) {
	b, player := r.battle, step.Player-1
	slices.Sort(r.writes)
	for _, address := range slices.Compact(r.writes) {
		write := engine.Write{Address: int(address), Line: b.spell(b.core[address])}
		if writer := int(b.writers[address]); writer != step.Player {
			write.Writer = &writer
		}
		step.Writes = append(step.Writes, write)
	}
	if energy := b.players[player].energy; energy != r.shown[player] {
		step.Set, r.shown[player] = &engine.Assignment{Name: "energy", Value: float64(energy)}, energy
	}
	step.Trip, r.trip, r.writes = r.trip, nil, r.writes[:0]
	r.stopped = r.stopped || !r.trace(step)
}
