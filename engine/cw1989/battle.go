package cw1989

import (
	"brood/engine"
	"brood/engine/duel"
)

// This file is the definition of the game. The machine is tested against it.

type cell struct {
	a, b uint16
	kind kind
}

// A kind is an opcode and two modes.
type kind uint32

func kindOf(op Opcode, a, b Mode) kind { return kind(op)<<4 | kind(a)<<2 | kind(b) }

func (k kind) parts() (op Opcode, a, b Mode) { return Opcode(k >> 4), Mode(k >> 2 & 3), Mode(k & 3) }

// A ring is one player's processes, from head up to tail. Its indexes wrap round by themselves.
type ring struct {
	head, tail uint16
	// ended is the opcode on which a process last did.
	ended Opcode
	at    [1 << 16]uint16
}

// A battle is the whole state of the simulator. Its arrays have a place for every 16-bit
// number, so that they need no bounds checks.
type battle struct {
	*Game
	core  [1 << 16]cell
	rings [2]ring
	seats [2]engine.Seat
}

// Load implements [engine.Game]. The battle ends in "dat" or "fault" for the
// loser, or in "both" or "limit" for a draw.
func (g *Game) Load(start int, players ...engine.Warrior) (engine.Battle, error) {
	pair, err := duel.Players[*Warrior](players, start, g.rules.Distance, g.rules.Core-g.rules.Distance)
	if err != nil {
		return nil, err
	}
	b := &battle{Game: g}
	b.load(pair, start)
	return b, nil
}

func (b *battle) load(players [2]*Warrior, start int) {
	clear(b.core[:b.rules.Core])
	for i, w := range players {
		first := i * start
		for offset, in := range w.code {
			b.core[first+offset] = cell{uint16(in.Fields[0]), uint16(in.Fields[1]), kindOf(in.Op, in.Modes[0], in.Modes[1])}
		}
		r := &b.rings[i]
		r.head, r.tail, r.at[0] = 0, 1, uint16(first+w.entry)
		b.seats[i] = engine.Seat{First: first, Length: len(w.code), Entry: first + w.entry}
	}
}

func (b *battle) Play(trace func(engine.Step) bool) engine.Outcome {
	for cycle := 1; cycle <= b.rules.Cycles; cycle++ {
		for player := range b.rings {
			if trace == nil {
				b.step(&b.rings[player])
			} else if !trace(b.tracedStep(cycle, player)) {
				return engine.Outcome{End: "stopped", Round: cycle}
			}
		}
		switch first, second := b.rings[0].head == b.rings[0].tail, b.rings[1].head == b.rings[1].tail; {
		case first && second:
			return engine.Outcome{End: "both", Round: cycle}
		case first:
			return engine.Outcome{Winner: 2, End: b.rings[0].death(), Round: cycle}
		case second:
			return engine.Outcome{Winner: 1, End: b.rings[1].death(), Round: cycle}
		}
	}
	return engine.Outcome{End: "limit", Round: b.rules.Cycles}
}

func (b *battle) sum(x, y uint16) uint16 {
	size := uint32(b.rules.Core)
	sum := uint32(x) + uint32(y) - size
	return uint16(sum + size&uint32(int32(sum)>>31))
}

// operand returns where one leads, and the value there.
func (b *battle) operand(here uint16, mode Mode, field uint16) (address, value uint16) {
	if mode == Immediate {
		return here, field
	}
	if address = b.sum(here, field); mode == Indirect {
		address = b.sum(address, b.core[address].b)
	}
	return address, b.core[address].b
}

// needsAddress has, for each opcode, whether A and B must not be immediate.
var needsAddress = [16][2]bool{MOV: {1: true}, ADD: {1: true}, SUB: {1: true}, JMP: {1: true}, SPL: {1: true}, JMZ: {0: true}, JMN: {0: true}, DJN: {true, true}}

// step runs a player's next process, and queues what comes of it.
func (b *battle) step(r *ring) {
	here := r.at[r.head]
	r.head++
	in := b.core[here]
	op, aMode, bMode := in.kind.parts()
	if needs := needsAddress[op&15]; op == DAT || needs[0] && aMode == Immediate || needs[1] && bMode == Immediate {
		r.ended = op
		return
	}
	source, x := b.operand(here, aMode, in.a)
	target, y := b.operand(here, bMode, in.b)
	next, size := b.sum(here, 1), uint16(b.rules.Core)
	switch op {
	case MOV:
		if b.core[target] = b.core[source]; aMode == Immediate {
			b.core[target] = cell{b: x}
		}
	case ADD:
		b.core[target].b = b.sum(y, x)
	case SUB:
		b.core[target].b = b.sum(y, size-x)
	case JMP:
		next = target
	case JMZ, JMN:
		if y == 0 == (op == JMZ) {
			next = source
		}
	case DJN:
		if b.core[target].b = b.sum(y, size-1); y != 1 {
			next = source
		}
	case CMP:
		if x != y {
			next = b.sum(next, 1)
		}
	case SPL:
		if int(r.tail-r.head)+1 < b.rules.Processes {
			r.head--
			r.at[r.head] = target
		}
	}
	r.at[r.tail] = next
	r.tail++
}
