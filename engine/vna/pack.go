package vna

import (
	"slices"
)

// A part is a summand of a term that is evaluated on its own. It is nearly always a small whole number. When
// it is not, the order of adding matters, and the line is evaluated as it was written.
type part struct {
	term int
	scaled[*node]
}

// small bounds the summands of a term, so that any number of them that a warrior can have add up exactly.
const small = 1 << 36

// A packer puts as much of a line as it can into an op.
type packer struct {
	game *Game
	line Line
	seat uint8

	op
	probes, pairs, further []addend
	rest                   []part
	// most has the largest offset that each field can come to.
	most [fields]float64
}

func (p *packer) pack(game *Game, e *entry, seat uint8) {
	*p = packer{game: game, line: e.line, seat: seat, probes: p.probes[:0], pairs: p.pairs[:0], further: p.further[:0]}
	terms := e.tame
	p.kind, p.target, p.variables = p.game.kindOf(p.line, p.seat), zero, [fields]uint8{zero, zero, zero, zero}
	if len(p.line) == Set {
		p.packSet(&terms[1])
		return
	}
	for i := range terms {
		switch field := fieldOf(p.line, i); {
		case p.kind == opSwap && i > jump:
		case i >= jump && terms[i].kind == nodeConstant: // A whole constant would be linear.
			p.offsets += inField(field, noLine)
		default:
			p.packTerm(i, &terms[i])
		}
	}
}

func (g *Game) kindOf(line Line, seat uint8) opKind {
	switch {
	case len(line) == Copy && g.emulator && seat == 1:
		return opCopyRaw
	case len(line) == Switch && (line[jump+1].Kind == Bang || line[jump].Equal(line[jump+1])):
		return opSwap // Jumps that only compile alike may differ once a variable is not tame.
	default:
		return [...]opKind{Jump: opJump, Set: opAdd, Copy: opCopy, Switch: opSwitch, If: opIf}[len(line)]
	}
}

func (p *packer) packSet(value *node) {
	p.target, p.offsets = setTarget(p.line, p.seat), inField(jump, 1)
	if value.kind == nodeCall && value.fn == Mod {
		if modulus, ok := value.args[1].fixed(); ok && modulus != 0 && isTame(modulus) {
			p.kind, p.modulus, value = opAddMod, int32(modulus), &value.args[0]
		}
	}
	p.packTerm(1, value)
}

// setTarget returns the slot that a SET writes, or a spare one if it sets nothing.
func setTarget(line Line, seat uint8) uint8 {
	if line[0].Kind != Variable {
		return zero + 1
	}
	return seat*bankSize + uint8(line[0].variable())
}

// packTerm packs a term, or one of its summands.
func (p *packer) packTerm(term int, n *node) {
	switch {
	case n.kind == nodeCall && n.fn == Sum:
		for i := range n.args {
			p.packTerm(term, &n.args[i])
		}
	case n.kind != nodeLinear || n.bound >= small:
		p.leave(term, 1, n)
	default:
		if !p.add(p.line, term, n.constant) {
			p.leave(term, 1, &node{constant: n.constant})
		}
		for i, v := range n.variables {
			if !p.packVariable(term, v) {
				p.leave(term, 1, &node{variables: n.variables[i : i+1]})
			}
		}
		for i := range n.probes {
			if !p.packProbe(term, &n.probes[i]) {
				p.leave(term, 1, &node{probes: n.probes[i : i+1]})
			}
		}
		for _, other := range n.others {
			if !p.packProduct(term, other) {
				p.leave(term, other.factor, other.of)
			}
		}
	}
}

func (p *packer) leave(term int, factor float64, n *node) {
	p.rest = append(p.rest, part{term, scaled[*node]{factor, n}})
}

// add adds a small whole number to one of the line's terms, unless that takes the op's number too far.
func (o *op) add(line Line, term int, v float64) bool {
	if !isNumber(line, term) {
		field := fieldOf(line, term)
		was := o.offsets.of(field)
		o.offsets += inField(field, uint16(residue(int64(v)+int64(was)))) - inField(field, was)
		return true
	}
	sum := float64(o.constant) + signOf(line, term)*v
	if isTame(sum) {
		o.constant = int32(sum)
	}
	return isTame(sum)
}

// signOf is -1 for the right side of an IF's comparison, which is taken from the left.
func signOf(line Line, term int) float64 {
	if len(line) == If && term == 1 {
		return -1
	}
	return 1
}

func (p *packer) packVariable(term int, v scaled[uint8]) bool {
	place := &p.variables[fieldOf(p.line, term)]
	if signOf(p.line, term) < 0 {
		place = &p.target
	}
	bank, number := p.game.bank(p.seat, term), isNumber(p.line, term)
	if variable, ok := signed(v); ok && *place == zero && (v.factor == 1 || !number) {
		*place = bank + variable
		return true
	}
	field, factor := fieldOf(p.line, term), residue(int64(v.factor))
	if number || !p.makeRoom(field, Size*float64(factor)) {
		return false
	}
	p.further = append(p.further, addend{at: operand{variable: bank + v.of}, adds: [8]offsets{inField(field, uint16(factor))}})
	return true
}

// makeRoom reports whether a field can take one more addend, which adds at most so much.
func (p *packer) makeRoom(field int, most float64) bool {
	fits := p.most[field]+most <= noLine-3*Size
	if fits {
		p.most[field] += most
	}
	return fits
}

func (p *packer) packProbe(term int, from *probe) bool {
	field, sign, values := fieldOf(p.line, term), signOf(p.line, term), from.values
	var least float64
	if isNumber(p.line, term) { // A field is never negative, so the least value goes to the constant.
		for i := range values {
			values[i] *= sign
		}
		least = slices.Min(values[:])
	} else {
		values = residuesOf(values)
	}
	if !p.makeRoom(field, slices.Max(values[:])-least) || !p.add(p.line, term, sign*least) {
		return false
	}
	packed := addend{at: p.inBank(term, from.at)}
	for i, v := range values {
		packed.adds[i] = inField(field, uint16(v-least))
	}
	if from.chained {
		packed.second, packed.via, packed.times = zero, from.via, [8]uint8{1, 1, 1, 1, 1, 1}
		p.pairs = append(p.pairs, packed)
	} else {
		p.probes = append(p.probes, packed)
	}
	return true
}

// packProduct packs a product of constants and probes of two lines, in a term that is used as a line.
func (p *packer) packProduct(term int, product scaled[*node]) bool {
	if product.of.kind != nodeCall || product.of.fn != Mul || isNumber(p.line, term) {
		return false
	}
	var lines []probe
	factor := product.factor
	for i := range product.of.args {
		arg := &product.of.args[i]
		if v, fixed := arg.fixed(); fixed {
			factor *= v
			continue
		}
		if !arg.isOneProbe() || arg.probes[0].chained {
			return false
		}
		line := slices.IndexFunc(lines, func(q probe) bool { return q.sameLine(&arg.probes[0]) })
		if line < 0 {
			line, lines = len(lines), append(lines, probe{at: arg.probes[0].at, values: [8]float64{1, 1, 1, 1, 1, 1}})
		}
		for answer, v := range arg.probes[0].values {
			lines[line].values[answer] *= arg.constant + v
		}
	}
	if len(lines) != 2 {
		return false
	}
	for answer := range lines[1].values {
		lines[1].values[answer] *= factor
	}
	field, times, adds := fieldOf(p.line, term), residuesOf(lines[0].values), residuesOf(lines[1].values)
	if !p.makeRoom(field, slices.Max(times[:])*slices.Max(adds[:])) {
		return false
	}
	second := p.inBank(term, lines[1].at)
	pair := addend{at: p.inBank(term, lines[0].at), second: second.variable}
	for i := range pair.adds {
		pair.via[i], pair.times[i], pair.adds[i] = second.offset, uint8(times[i]), inField(field, uint16(adds[i]))
	}
	p.pairs = append(p.pairs, pair)
	return true
}

func (p *packer) inBank(term int, o operand) operand {
	return operand{o.variable + p.game.bank(p.seat, term), o.offset}
}

func residuesOf(values [8]float64) [8]float64 {
	for i, v := range values {
		values[i] = float64(residue(int64(v)))
	}
	return values
}
