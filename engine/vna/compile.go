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
	opDie     opKind = iota
	opJump           // to c
	opAdd            // target = a's variable + constant
	opAddMod         // target = mod(a's variable + constant, modulus)
	opStore          // target = arena.stored
	opCopy           // a to b, then to c
	opCopyRaw        // the same, with capitals left as they are
	opSwap           // a and b, then to c
	opSwitch         // a and b, then to c if they are equal, else to d
)

// An op is a line compiled for one seat. Lines of the commonest shapes run as
// they are. The others are first resolved into an op with constant operands.
type op struct {
	// needs has the slots that must be tame for the op to run as it is.
	needs      slotSet
	kind       opKind
	target     uint8
	a, b, c, d operand
	constant   int32
	modulus    int32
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
	for seat := range uint8(2) {
		o, ok := t.game.shape(e, seat)
		if !ok {
			o.needs = needsResolving
		}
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

func (g *Game) copyKind(seat uint8) opKind {
	if g.emulator && seat == 1 {
		return opCopyRaw
	}
	return opCopy
}

// shape returns the op for a line, if the line has one of the common shapes.
func (g *Game) shape(e *entry, seat uint8) (op, bool) {
	switch {
	case e.line.IsBomb():
		return op{kind: opDie}, true
	case len(e.line) == Set:
		return g.setShape(e, seat)
	case len(e.line) == If:
		return op{}, false
	}
	var at [Switch]operand
	for i := range e.tame {
		var ok bool
		if at[i], ok = e.tame[i].operand(); !ok {
			return op{}, false
		}
		at[i].variable += g.bank(seat, i)
	}
	switch {
	case len(e.line) == Jump:
		return op{kind: opJump, c: at[0]}, true
	case len(e.line) == Copy:
		return op{kind: g.copyKind(seat), a: at[0], b: at[1], c: at[2]}, true
	case at[2] == at[3]:
		return op{kind: opSwap, a: at[0], b: at[1], c: at[2]}, true
	default:
		return op{kind: opSwitch, a: at[0], b: at[1], c: at[2], d: at[3]}, true
	}
}

func (g *Game) setShape(e *entry, seat uint8) (op, bool) {
	o := op{kind: opAdd, target: setTarget(e.line, seat)}
	value := &e.tame[1]
	if value.kind == nodeCall && value.fn == Mod {
		modulus, ok := value.args[1].fixed()
		if !ok || modulus == 0 || !isTame(modulus) {
			return op{}, false
		}
		o.kind, o.modulus, value = opAddMod, int32(modulus), &value.args[0]
	}
	at, ok := value.operand()
	o.a, o.constant = operand{at.variable + g.bank(seat, 1), at.offset}, int32(value.constant)
	return o, ok && isTame(float64(value.constant))
}

func isTame(v float64) bool { return -tameLimit < v && v < tameLimit && v == float64(int32(v)) }

// resolve evaluates the line at here, and returns an op with constant operands
// that does the rest of the step.
func (a *arena) resolve(here, seat uint8) *op {
	id := a.core[here].id()
	e, compiled := &a.entries[id], &a.ops[id][seat]
	if e.tame == nil {
		if a.compile(id); compiled.needs&a.wild == 0 {
			return compiled
		}
	}
	terms := e.tame
	if compiled.needs&a.wild&^needsResolving != 0 {
		if e.wild == nil {
			e.wild = compileLine(e.line, false)
		}
		terms = e.wild
		a.lastWild = a.clock
	}

	var v [If]float64
	a.faulted = false
	for i := range terms {
		if i == len(terms)-1 && e.line[i].Kind == Bang {
			v[i] = v[i-1]
		} else {
			v[i] = a.eval(&terms[i], here, a.game.bank(seat, i))
		}
	}
	use := func(term int) operand { return operand{zero, a.offset(v[term])} }

	o := &a.resolved
	switch len(terms) {
	case Jump:
		o.kind, o.c = opJump, use(0)
	case Set:
		o.kind, o.target, a.stored = opStore, setTarget(e.line, seat), v[1]
	case Copy:
		o.kind, o.a, o.b, o.c = a.game.copyKind(seat), use(0), use(1), use(2)
	case Switch:
		o.kind, o.a, o.b = opSwitch, use(0), use(1)
		taken := 3
		if a.core[a.locate(here, o.a)] == a.core[a.locate(here, o.b)] {
			taken = 2
		}
		if v[2] == v[3] {
			o.kind = opSwap
		}
		o.c = use(taken)
		o.d = o.c
	case If:
		taken := 4
		if v[0] == v[1] {
			taken = 2
		} else if v[0] > v[1] {
			taken = 3
		}
		o.kind, o.c = opJump, use(taken)
	}
	if a.faulted {
		o.kind = opDie
	}
	return o
}
