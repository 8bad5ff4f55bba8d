package cw1989

import "brood/engine"

func (b *battle) line(address uint16) string {
	c := b.core[address]
	op, aMode, bMode := c.kind.parts()
	return b.spell(Instruction{op, [2]Mode{aMode, bMode}, [2]int{int(c.a), int(c.b)}})
}

func (b *battle) Board() engine.Board {
	board := engine.Board{Unit: "cycle", Seats: b.seats[:]}
	for address := range uint16(b.rules.Core) {
		board.Cells = append(board.Cells, b.line(address))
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
func (b *battle) tracedStep(cycle, player int) engine.Step {
	r := &b.rings[player]
	here, tail := r.at[r.head], r.tail
	in := b.core[here]
	op, aMode, bMode := in.kind.parts()
	source, _ := b.operand(here, aMode, in.a)
	target, _ := b.operand(here, bMode, in.b)
	step := engine.Step{Round: cycle, Player: player + 1, Address: int(here), Line: b.line(here), Next: int(here)}
	b.step(r)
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
	if op == MOV || op == ADD || op == SUB || op == DJN {
		step.Writes = []engine.Write{{Address: int(target), Line: b.line(target)}}
	}
	return step
}
