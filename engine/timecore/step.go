package timecore

// A fate is what a step does to its thread.
type fate uint8

const (
	goesOn  fate = iota
	dies         // for the cause in the battle's death
	departs      // for the future
	rewinds
)

func (b *battle) die(cause string) fate {
	b.death = cause
	return dies
}

func (b *battle) fault(why string) fate {
	b.note = why
	return b.die("fault")
}

// plus adds an offset to an address.
func (b *battle) plus(address, offset uint16) uint16 { return b.wrap[uint(address)+uint(offset)] }

// resolve returns the address that an operand of the cell at p means, unless it faults.
func (b *battle) resolve(p uint16, c cell, side int) (address uint16, ok bool) {
	address = b.plus(p, c.field(side))
	if !c.isIndirect(side) {
		return address, true
	}
	return b.follow(p, b.core[address]), b.core[address].isData()
}

// follow returns where a pointer leads. Its number counts from p, not from the pointer.
func (b *battle) follow(p uint16, pointer cell) uint16 {
	size := int32(b.rules.Core)
	offset := pointer.value() % size
	return b.plus(p, uint16(offset+size&(offset>>31)))
}

func (b *battle) store(address uint16, c cell, player int) {
	if b.travel {
		b.journal = append(b.journal, overwritten{b.core[address], address, b.writers[address]})
	}
	if b.core[address], b.writers[address] = c, uint8(player+1); b.tracer != nil {
		b.tracer.wrote(address)
	}
}

func either[T any](holds bool, then, otherwise T) T {
	if holds {
		return then
	}
	return otherwise
}

// values has, for each opcode, a bit for each operand that must lead to Data.
var values = [32]uint8{Add: 3, Mult: 3, Div: 3, Mod: 3, If: 1, JmpIfGreater: 3, Back: 1, Cpt: 4, GiveEnergy: 1}

// step runs one instruction. Every operand is resolved before anything is stored. One
// that is not used is a direct 0, which cannot fault.
func (b *battle) step(player int, t *thread) fate {
	p := t.at
	in := b.core[p]
	switch in.op() {
	case Data:
		return b.die("data")
	case Function:
		return b.die("function")
	}
	x, xOK := b.resolve(p, in, 0)
	y, yOK := b.resolve(p, in, 1)
	z, zOK := b.resolve(p, in, 2)
	if !xOK || !yOK || !zOK {
		return b.fault("an @ goes through a cell that is not Data")
	}
	first, second, third, needs := b.core[x], b.core[y], b.core[z], values[in.op()&31]
	if needs&1 != 0 && !first.isData() || needs&2 != 0 && !second.isData() || needs&4 != 0 && !third.isData() {
		return b.fault("it needs the value of a cell that is not Data")
	}
	u, v, next := first.value(), second.value(), b.plus(p, 1)

	switch in.op() {
	case Add:
		b.store(z, datum(u+v), player)
	case Mult:
		b.store(z, datum(u*v), player)
	case Div, Mod:
		if v == 0 {
			return b.fault("it divides by 0")
		}
		b.store(z, datum(either(in.op() == Div, u/v, u%v)), player)
	case Cp:
		b.store(y, first, player)
	case Goto:
		next = x
	case If:
		next = either(u == 0, y, z)
	case IfDat:
		next = either(first.isData(), y, z)
	case JmpIfEqu:
		next = either(first == second, z, next)
	case JmpIfNotEqu:
		next = either(first != second, z, next)
	case JmpIfSameType:
		next = either(first.op() == second.op(), z, next)
	case JmpIfGreater:
		next = either(u > v, z, next)
	case Call:
		argument, ok := uint16(0), first.op() == Function
		if ok {
			argument, ok = b.resolve(x, first, 0)
		}
		if !ok {
			return b.fault("it calls no working Function")
		}
		b.store(argument, second, player)
		next = b.plus(x, 1)
	case Back:
		if fate := b.depart(trip{owner: player, sender: t.id, address: next, thread: true}, int(u)); fate != goesOn {
			return fate
		}
	case Cpt:
		if n := int(third.value()); n == 0 {
			b.store(y, first, player)
		} else if b.depart(trip{owner: player, sender: t.id, address: y, cell: first}, n) == rewinds {
			return rewinds
		}
	case Rand:
		b.store(x, datum(int32(hash(b.seed, 1, b.tick, player, int(t.id))%uint64(b.rules.Core))), player)
	case CountThreads:
		b.store(x, datum(b.threadsAt(y)), player)
	case GiveEnergy:
		given := min(max(int(u), -int(u)), max(b.players[player].energy, 0))
		if b.players[player].energy -= given; u > 0 && b.writers[x] > 0 {
			b.players[b.writers[x]-1].energy += given
		}
	}
	t.at = next
	return goesOn
}

func (b *battle) threadsAt(address uint16) (n int32) {
	for _, p := range b.players {
		for _, t := range p.threads {
			if t.at == address {
				n++
			}
		}
	}
	return n
}
