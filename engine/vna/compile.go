package vna

// compile fills in a line's entry and ops.
func (t *table) compile(id uint32) {
	e := &t.entries[id]
	e.tame = compileLine(e.line, true)
	e.harmless = t.game.isHarmless(e)
	if e.line.IsBomb() {
		t.ops[id] = [2]op{{kind: opDie}, {kind: opDie}}
		return
	}
	for seat := range uint8(2) {
		p := &t.packer
		p.pack(t.game, e, seat)
		p.firstProbe, t.addends = uint32(len(t.addends)), append(t.addends, p.probes...)
		p.firstPair, t.addends = uint32(len(t.addends)), append(t.addends, p.pairs...)
		p.firstVariable, t.addends = uint32(len(t.addends)), append(t.addends, p.further...)
		p.end = uint32(len(t.addends))
		if p.needs = t.game.slotsRead(e.line, seat); len(p.rest) > 0 {
			p.needs |= needsResolving
		}
		t.ops[id][seat], e.rest, e.exact[seat] = p.op, p.rest, t.game.exactSlots(e, seat)
	}
}

func compileLine(line Line, tame bool) []node {
	terms := make([]node, len(line))
	for i := range line {
		if line[i].Kind == Bang {
			terms[i] = terms[i-1]
		} else {
			terms[i] = compileTerm(&line[i], tame)
		}
	}
	return terms
}

func (g *Game) slotsRead(line Line, seat uint8) slotSet {
	var read slotSet
	for i := range line {
		if len(line) != Set || i > 0 {
			letters, _ := line[i : i+1].letters()
			read |= slotSet(letters) << g.bank(seat, i)
		}
	}
	return read
}

// exactSlots returns the slots of which a line needs more than the value
// modulo Size. That much is enough for an address, and for a variable that is
// only added to.
func (g *Game) exactSlots(e *entry, seat uint8) slotSet {
	if len(e.line) == Set {
		value, bank := e.tame[1], g.bank(seat, 1)
		for i, v := range value.variables {
			if v.factor == 1 && bank+v.of == setTarget(e.line, seat) {
				value.variables = append(value.variables[:i:i], value.variables[i+1:]...)
				break
			}
		}
		return slotSet(value.exact(false)) << bank
	}
	var exact slotSet
	for i := range e.tame {
		exact |= slotSet(e.tame[i].exact(!isNumber(e.line, i))) << g.bank(seat, i)
	}
	return exact
}

func isTame(v float64) bool { return -tameLimit < v && v < tameLimit && v == float64(int32(v)) }
