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
func (b *battle) plus(address, offset int32) int32 {
	size := int32(len(b.core))
	sum := address + offset - size
	return sum + size&(sum>>31)
}

// resolve returns the address that an operand of the cell at p means, or -1 for a fault.
// A pointer's number counts from p, not from the pointer.
func (b *battle) resolve(p int32, c *cell, side int) int32 {
	address := b.plus(p, c.fields[side])
	if c.indirect>>side&1 == 0 {
		return address
	}
	pointer := &b.core[address]
	if pointer.op != Data {
		return -1
	}
	size := int32(len(b.core))
	offset := pointer.fields[0] % size
	return b.plus(p, offset+size&(offset>>31))
}

// values has, for each opcode, a bit for each operand that must lead to Data.
var values = [32]uint8{Add: 3, Mult: 3, Div: 3, Mod: 3, If: 1, JmpIfGreater: 3, Back: 1, Cpt: 4, GiveEnergy: 1}

func (b *battle) store(address int32, c cell, player int) {
	if b.travel {
		b.journal = append(b.journal, overwritten{b.core[address], uint16(address), b.writers[address]})
	}
	if b.core[address], b.writers[address] = c, uint8(player+1); b.tracer != nil {
		b.tracer.wrote(address)
	}
}

func datum(n int32) cell { return cell{fields: [3]int32{n}} }

// step runs one instruction. Every operand is resolved before anything is stored. One
// that is not used is a direct 0, which cannot fault.
func (b *battle) step(player int, t *thread) fate {
	p := t.at
	in := &b.core[p]
	switch in.op {
	case Data:
		return b.die("data")
	case Function:
		return b.die("function")
	}
	x, y, z := b.resolve(p, in, 0), b.resolve(p, in, 1), b.resolve(p, in, 2)
	if x|y|z < 0 {
		return b.fault("an @ goes through a cell that is not Data")
	}
	first, second, needs := &b.core[x], &b.core[y], values[in.op&31]
	if needs != 0 && (needs&1 != 0 && first.op != Data || needs&2 != 0 && second.op != Data || needs&4 != 0 && b.core[z].op != Data) {
		return b.fault("it needs the value of a cell that is not Data")
	}
	u, v, next := first.fields[0], second.fields[0], b.plus(p, 1)
	either := func(holds bool, then, otherwise int32) int32 {
		if holds {
			return then
		}
		return otherwise
	}

	switch in.op {
	case Add:
		b.store(z, datum(u+v), player)
	case Mult:
		b.store(z, datum(u*v), player)
	case Div, Mod:
		if v == 0 {
			return b.fault("it divides by 0")
		}
		b.store(z, datum(either(in.op == Div, u/v, u%v)), player)
	case Cp:
		b.store(y, *first, player)
	case Goto:
		next = x
	case If:
		next = either(u == 0, y, z)
	case IfDat:
		next = either(first.op == Data, y, z)
	case JmpIfEqu:
		next = either(*first == *second, z, next)
	case JmpIfNotEqu:
		next = either(*first != *second, z, next)
	case JmpIfSameType:
		next = either(first.op == second.op, z, next)
	case JmpIfGreater:
		next = either(u > v, z, next)
	case Call:
		if first.op != Function || b.resolve(x, first, 0) < 0 {
			return b.fault("it calls no working Function")
		}
		b.store(b.resolve(x, first, 0), *second, player)
		next = b.plus(x, 1)
	case Back:
		if fate := b.depart(trip{owner: player, sender: t.id, address: next, thread: true}, int(u)); fate != goesOn {
			return fate
		}
	case Cpt:
		if n := int(b.core[z].fields[0]); n == 0 {
			b.store(y, *first, player)
		} else if b.depart(trip{owner: player, sender: t.id, address: y, cell: *first}, n) == rewinds {
			return rewinds
		}
	case Rand:
		b.store(x, datum(int32(hash(b.seed, 1, b.tick, player, int(t.id))%uint64(len(b.core)))), player)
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

func (b *battle) threadsAt(address int32) (n int32) {
	for _, p := range b.players {
		for _, t := range p.threads {
			if t.at == address {
				n++
			}
		}
	}
	return n
}
