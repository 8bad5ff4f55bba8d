package cw1989

import "brood/engine"

func (m *machine) line(address uint16) string {
	c := m.core[address]
	return m.spell(Instruction{c.op, [2]Mode{c.aMode, c.bMode}, [2]int{int(c.a), int(c.b)}})
}

func (m *machine) Board() engine.Board {
	board := engine.Board{Unit: "cycle", Seats: m.seats[:]}
	for address := range uint16(m.rules.Core) {
		board.Cells = append(board.Cells, m.line(address))
	}
	return board
}

// death says why a ring's last process to end did so.
func (r *ring) death() string {
	if r.ended == DAT {
		return "dat"
	}
	return "fault"
}

// tracedStep takes a step, and says what it did.
func (m *machine) tracedStep(cycle, player int) engine.Step {
	r := &m.rings[player]
	here, tail := r.at[r.head], r.tail
	in := m.core[here]
	source, _ := m.operand(here, in.aMode, in.a)
	target, _ := m.operand(here, in.bMode, in.b)
	step := engine.Step{Round: cycle, Player: player + 1, Address: int(here), Line: m.line(here), Next: int(here)}
	m.step(r)
	if step.Processes = int(r.tail - r.head); r.tail == tail {
		step.Death = r.death()
		return step
	}
	step.Next = int(r.at[tail])
	for _, address := range []uint16{source, target} {
		if address != here {
			step.Reads = append(step.Reads, int(address))
		}
	}
	if in.op == MOV || in.op == ADD || in.op == SUB || in.op == DJN {
		step.Writes = []engine.Write{{Address: int(target), Line: m.line(target)}}
	}
	return step
}
