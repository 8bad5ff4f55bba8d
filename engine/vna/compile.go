package vna

// Both players' variables share one array: P1's bank of slots, then P2's.
const (
	bankSize = 32
	slots    = 2 * bankSize
)

// A slotSet has a bit for each slot.
type slotSet uint64

// needsResolving stands for a slot that is never tame, and no letter has.
const needsResolving slotSet = 1 << (slots - 1)

type opKind uint8

const (
	opDie opKind = iota
	opJump
	opAdd    // target = at[0]'s variable + constant
	opAddMod // target = mod(the same, modulus)
	opStore  // target = arena.stored
	opCopy
	opCopyRaw // a copy that leaves capitals as they are
	opSwap    // a switch whose two jumps are the same
	opSwitch
)

func (k opKind) sets() bool { return k == opAdd || k == opAddMod || k == opStore }

// jump is the term that says where to go, or the first of those that do.
const jump = 2

// An op is a line compiled for one seat. It runs as it is if every term is an
// operand. Otherwise the rest of its terms are first resolved into constants.
type op struct {
	// needs has the slots that must be tame for the op to run as it is.
	needs    slotSet
	kind     opKind
	target   uint8
	at       [If]operand // by term; a lone jump is at[jump]
	constant int32
	modulus  int32
}

// bank returns the first slot of the variables that a term of a line reads.
func (g *Game) bank(seat uint8, term int) uint8 {
	if g.emulator && term > 0 {
		return 0
	}
	return seat * bankSize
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

// compile fills in a line's entry and ops.
func (t *table) compile(id uint32) {
	e := &t.entries[id]
	e.tame = compileLine(e.line, true)
	for i := range e.tame {
		if _, simple := e.tame[i].operand(); !simple && e.line[i].Kind != Bang && (len(e.line) != If || i >= jump) {
			e.computed |= 1 << i
		}
	}
	for seat := range uint8(2) {
		o := t.game.shape(e, seat)
		if !e.line.IsBomb() {
			o.needs |= t.game.slotsRead(e.line, seat)
			e.exact[seat] = t.game.exactSlots(e, seat)
		}
		t.ops[id][seat] = o
	}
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
		exact |= slotSet(e.tame[i].exact(len(e.line) != If || i > 1)) << g.bank(seat, i)
	}
	return exact
}

// setTarget returns the slot that a SET writes, or a spare one if it sets nothing.
func setTarget(line Line, seat uint8) uint8 {
	if line[0].Kind != Variable {
		return zero + 1
	}
	return seat*bankSize + uint8(line[0].variable())
}

func (g *Game) shape(e *entry, seat uint8) op {
	if e.line.IsBomb() {
		return op{kind: opDie}
	}
	if len(e.line) == Set {
		return g.setShape(e, seat)
	}
	o := op{kind: opJump}
	if e.computed != 0 || len(e.line) == If {
		o.needs = needsResolving
	}
	for i := range e.tame {
		o.at[i], _ = e.tame[i].operand()
		o.at[i].variable += g.bank(seat, i)
	}
	switch {
	case len(e.line) == Jump:
		o.at[jump] = o.at[0]
	case len(e.line) == Copy && g.emulator && seat == 1:
		o.kind = opCopyRaw
	case len(e.line) == Copy:
		o.kind = opCopy
	case len(e.line) == Switch && (e.line[jump+1].Kind == Bang || e.line[jump].Equal(e.line[jump+1])):
		o.kind = opSwap // Jumps that only compile alike may differ once a variable is not tame.
	case len(e.line) == Switch:
		o.kind = opSwitch
	}
	return o
}

func (g *Game) setShape(e *entry, seat uint8) op {
	o := op{kind: opAdd, target: setTarget(e.line, seat)}
	o.at[jump] = operand{zero, 1}
	value := &e.tame[1]
	if value.kind == nodeCall && value.fn == Mod {
		if modulus, ok := value.args[1].fixed(); ok && modulus != 0 && isTame(modulus) {
			o.kind, o.modulus, value = opAddMod, int32(modulus), &value.args[0]
		}
	}
	at, ok := value.operand()
	if !ok || !isTame(float64(value.constant)) {
		o.needs = needsResolving
	}
	o.at[0].variable, o.constant = at.variable+g.bank(seat, 1), int32(value.constant)
	return o
}

func isTame(v float64) bool { return -tameLimit < v && v < tameLimit && v == float64(int32(v)) }
