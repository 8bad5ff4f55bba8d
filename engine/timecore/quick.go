package timecore

// quickSteps is [battle.step] for the usual instructions, with only the work that each needs, and no calls. It takes
// a step for one thread after another, stops before any step that is not usual, and returns how many it took.
func (b *battle) quickSteps(player int, threads []thread) int {
	for i := range threads {
		p := threads[i].at
		in := b.core[p]
		x, y, z, next := b.plus(p, in.field(0)), b.plus(p, in.field(1)), b.plus(p, in.field(2)), b.plus(p, 1)
		if in.hasIndirect() {
			var pointers cell
			if in.isIndirect(0) {
				pointers, x = b.core[x], b.follow(p, b.core[x])
			}
			if in.isIndirect(1) {
				pointers, y = pointers|b.core[y], b.follow(p, b.core[y])
			}
			if in.isIndirect(2) || !pointers.isData() {
				return i
			}
		}
		first := b.core[x]
		switch op := in.op(); {
		case op == Cp:
			z = y
		case op == Add && (first | b.core[y]).isData():
			first = datum(first.value() + b.core[y].value())
		case op == Goto:
			threads[i].at = x
			continue
		case op == Back && first.isData() && b.hadNoRoom(player, int(first.value())):
			threads[i].at = next
			continue
		case op == IfDat:
			threads[i].at = either(first.isData(), y, z)
			continue
		case op == JmpIfEqu, op == JmpIfNotEqu:
			threads[i].at = either(first == b.core[y] == (op == JmpIfEqu), z, next)
			continue
		case op == JmpIfGreater && (first | b.core[y]).isData():
			threads[i].at = either(first.value() > b.core[y].value(), z, next)
			continue
		default:
			return i
		}
		if b.travel {
			n := len(b.journal)
			if n == cap(b.journal) {
				return i
			}
			b.journal = b.journal[:n+1]
			b.journal[n] = overwritten{b.core[z], z, b.writers[z]}
		}
		b.core[z], b.writers[z], threads[i].at = first, uint8(player+1), next
	}
	return len(threads)
}

// hadNoRoom reports whether a player had all its threads, where a trip of n ticks into the past would arrive.
func (b *battle) hadNoRoom(player, n int) bool {
	arrival := b.tick + 1 - n
	return n > 0 && arrival >= 0 && b.standings[arrival*len(b.players)+player].count >= b.rules.Processes
}
