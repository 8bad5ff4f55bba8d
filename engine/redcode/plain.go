package redcode

import (
	"brood/engine"
	"brood/engine/duel"
)

// This file is the definition of the game. The fast simulator is tested against it.

// Load implements [engine.Game]. The battle is the first of a match, so P-space is
// empty. It ends in "dat", "fault" or "limit", and its outcome has no core.
func (g *Game) Load(start int, players ...engine.Warrior) (engine.Battle, error) {
	pair, err := duel.Players[*Warrior](players, start, g.rules.Distance, g.rules.Core-g.rules.Distance)
	if err != nil {
		return nil, err
	}
	return g.load(pair, start, g.rules.newMemories(pair)), nil
}

// A memory is what a warrior keeps from one battle of a match to the next.
type memory struct {
	// last is cell 0 of its P-space: the survivors of the last battle if it was
	// one of them, else 0, and -1 before the first. It is never shared.
	last  uint16
	cells []uint16
}

func (r Rules) newMemories(players [2]*Warrior) [2]*memory {
	a := &memory{uint16(r.Core - 1), make([]uint16, r.PSpaceSize())}
	b := &memory{a.last, a.cells}
	if players[0].pin == nil || players[1].pin == nil || *players[0].pin != *players[1].pin {
		b.cells = make([]uint16, len(a.cells))
	}
	return [2]*memory{a, b}
}

func (m *memory) at(index int) *uint16 {
	if index %= len(m.cells); index != 0 {
		return &m.cells[index]
	}
	return &m.last
}

func remember(memories [2]*memory, winner int) {
	last := [3][2]uint16{{2, 2}, {1, 0}, {0, 1}}[winner]
	memories[0].last, memories[1].last = last[0], last[1]
}

// A battle is the whole state of the plain simulator.
type battle struct {
	Rules
	core     []Instruction
	seats    []engine.Seat
	queues   [2][]int
	memories [2]*memory
	// What the step under way has done.
	reads, writes []int
}

func (g *Game) load(players [2]*Warrior, start int, memories [2]*memory) *battle {
	b := &battle{Rules: g.rules, core: make([]Instruction, g.rules.Core), memories: memories}
	for i, w := range players {
		copy(b.core[i*start:], w.code)
		b.queues[i] = []int{b.Wrap(i*start + w.entry)}
		b.seats = append(b.seats, engine.Seat{First: i * start, Length: len(w.code), Entry: b.queues[i][0]})
	}
	return b
}

func (b *battle) Board() engine.Board {
	board := engine.Board{Unit: "cycle", Seats: b.seats}
	for _, in := range b.core {
		board.Cells = append(board.Cells, string(b.appendInstruction(nil, in)))
	}
	return board
}

func (b *battle) Play(trace func(engine.Step) bool) engine.Outcome {
	for cycle := 1; cycle <= b.Cycles; cycle++ {
		for player := range b.queues {
			here := b.queues[player][0]
			in := b.core[here]
			b.queues[player], b.reads, b.writes = b.queues[player][1:], b.reads[:0], b.writes[:0]
			next, death := b.step(player, here)
			if trace != nil && !trace(b.describe(engine.Step{Round: cycle, Player: player + 1, Address: here, Next: next, Death: death}, in)) {
				return engine.Outcome{End: "stopped", Round: cycle}
			}
			if len(b.queues[player]) == 0 {
				return engine.Outcome{Winner: 2 - player, End: death, Round: cycle}
			}
		}
	}
	return engine.Outcome{End: "limit", Round: b.Cycles}
}

// operand returns the address that one of in's operands leads to, and a copy of
// the cell there.
func (b *battle) operand(here int, in Instruction, side int) (int, Instruction) {
	mode, address := in.Modes[side], b.Wrap(here+in.Fields[side])
	if mode == Immediate {
		return here, in // As it was fetched, whatever the other operand has done to it.
	}
	if mode != Direct {
		pointer, field := address, 1
		if mode >= IndirectA {
			field = 0
		}
		b.reads = append(b.reads, pointer)
		if mode == PredecrementA || mode == PredecrementB {
			b.add(pointer, field, -1)
		}
		address = b.Wrap(pointer + b.core[pointer].Fields[field])
		if mode == PostincrementA || mode == PostincrementB {
			defer b.add(pointer, field, 1)
		}
	}
	b.reads = append(b.reads, address)
	return address, b.core[address]
}

func (b *battle) set(address, field, value int) {
	b.core[address].Fields[field] = b.Wrap(value)
	b.writes = append(b.writes, address)
}

func (b *battle) add(address, field, n int) { b.set(address, field, b.core[address].Fields[field]+n) }

// A route takes a field of the A operand's cell to a field of the B operand's.
type route struct{ from, to int }

var routes = [...][]route{A: {{0, 0}}, B: {{1, 1}}, AB: {{0, 1}}, BA: {{1, 0}},
	F: {{0, 0}, {1, 1}}, X: {{0, 1}, {1, 0}}, I: {{0, 0}, {1, 1}}}

// step runs one instruction, and queues what comes of its process.
func (b *battle) step(player, here int) (next int, death string) {
	in := b.core[here]
	jump, source := b.operand(here, in, 0)
	target, old := b.operand(here, in, 1)
	paths := routes[in.Modifier]
	all := func(holds func(from, to int) bool) bool {
		for _, r := range paths {
			if !holds(source.Fields[r.from], old.Fields[r.to]) {
				return false
			}
		}
		return true
	}
	if (in.Op == LDP || in.Op == STP) && len(paths) > 1 {
		paths = routes[B]
	}

	for _, r := range paths {
		switch from, to := source.Fields[r.from], old.Fields[r.to]; {
		case in.Op == MOV:
			b.set(target, r.to, from)
		case in.Op == ADD:
			b.set(target, r.to, to+from)
		case in.Op == SUB:
			b.set(target, r.to, to-from)
		case in.Op == MUL:
			b.set(target, r.to, to*from)
		case (in.Op == DIV || in.Op == MOD) && from == 0:
			death = "fault"
		case in.Op == DIV:
			b.set(target, r.to, to/from)
		case in.Op == MOD:
			b.set(target, r.to, to%from)
		case in.Op == DJN:
			b.add(target, r.to, -1)
		case in.Op == LDP:
			b.set(target, r.to, int(*b.memories[player].at(from)))
		case in.Op == STP:
			*b.memories[player].at(to) = uint16(from)
		}
	}

	var jumps, skips bool
	switch in.Op {
	case DAT:
		death = "dat"
	case MOV:
		if in.Modifier == I {
			b.core[target] = source
		}
	case JMP:
		jumps = true
	case JMZ, JMN:
		jumps = all(func(_, to int) bool { return to == 0 }) == (in.Op == JMZ)
	case DJN:
		jumps = !all(func(_, to int) bool { return to == 1 })
	case SLT:
		skips = all(func(from, to int) bool { return from < to })
	case CMP, SEQ, SNE:
		equal := all(func(from, to int) bool { return from == to }) && (in.Modifier != I || source == old)
		skips = equal != (in.Op == SNE)
	}

	switch {
	case death != "":
		return here, death
	case jumps:
		next = jump
	case skips:
		next = b.Wrap(here + 2)
	default:
		next = b.Wrap(here + 1)
	}
	queue := &b.queues[player]
	if *queue = append(*queue, next); in.Op == SPL && len(*queue) < b.Processes {
		*queue = append(*queue, jump)
	}
	return next, ""
}

func (b *battle) describe(step engine.Step, in Instruction) engine.Step {
	step.Line, step.Reads = string(b.appendInstruction(nil, in)), append([]int(nil), b.reads...)
	step.Processes = len(b.queues[step.Player-1])
	for i, address := range b.writes {
		if i == 0 || address != b.writes[i-1] {
			step.Writes = append(step.Writes, engine.Write{Address: address, Line: string(b.appendInstruction(nil, b.core[address]))})
		}
	}
	return step
}
