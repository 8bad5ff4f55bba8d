package vna

import "math"

// The fast engine evaluates terms as trees of nodes, in which any run of whole
// sums, products by constants and probes has become one linear node. num has only
// six answers, so any function of one probe has become a table.
//
// Reordering a sum is exact while every part is a whole number and their sizes
// add up to less than 2^53: no step rounds, so no order can matter. Compiling
// therefore tracks a bound on each value. It may assume that variables are
// tame; a line that uses one that is not runs a second compilation that does not.

const (
	// tameLimit bounds the tame values, which are also whole.
	tameLimit = 1 << 22
	// tameBound is what compiling assumes, with room for drift (see mayDrift).
	tameBound = 8 * tameLimit
)

type nodeKind uint8

const (
	nodeLinear   nodeKind = iota // a sum of the constant, variables, probes and others
	nodeConstant                 // any number
	nodeVariable                 // any variable, tame or not
	nodeProbe                    // num of any address
	nodeCall
)

type node struct {
	kind     nodeKind
	fn       Func
	variable uint8
	value    float64
	args     []node
	// bound is the largest size of the value if it is always whole, else infinite.
	bound float64

	constant  float64
	variables []scaled[uint8]
	probes    []probe
	others    []scaled[*node]

	// row, if not nil, is a quicker way to the value of a call.
	row *row
}

type scaled[T any] struct {
	factor float64
	of     T
}

// A probe is a function of num at an operand.
type probe struct {
	at operand
	// If chained, the answer only picks from via the offset of a second line, and
	// it is that line's answer that counts.
	chained bool
	via     [8]uint8
	values  [8]float64 // by answer
}

// sameLine reports whether two probes always get the same answer.
func (p *probe) sameLine(q *probe) bool {
	return p.at == q.at && p.chained == q.chained && p.via == q.via
}

var answers = [8]float64{0, Jump, Set, Copy, Switch, If}

// An operand is an offset of the form variable + constant, modulo Size. The variable may be negated.
type operand struct{ variable, offset uint8 }

// zero is a variable beyond z, which is never set.
const zero = variables

var unbounded = math.Inf(1)

func constantNode(v float64) node {
	if isSafe(v) {
		return node{constant: v, bound: math.Abs(v)}
	}
	return node{kind: nodeConstant, value: v, bound: unbounded}
}

// fixed returns the value of a node that is a number.
func (n *node) fixed() (float64, bool) {
	if n.kind == nodeLinear && len(n.variables)+len(n.probes)+len(n.others) == 0 {
		return n.constant, true
	}
	return n.value, n.kind == nodeConstant
}

// operand returns n as an operand, if it is a constant plus at most a tame variable.
func (n *node) operand() (operand, bool) {
	switch {
	case n.kind != nodeLinear || len(n.probes)+len(n.others) > 0:
		return operand{}, false
	case len(n.variables) == 0:
		return operand{zero, residue(int64(n.constant))}, true
	default:
		variable, ok := signed(n.variables[0])
		return operand{variable, residue(int64(n.constant))}, ok && len(n.variables) == 1
	}
}

// signed returns a scaled variable as an operand has it, if its factor is 1 or -1.
func signed(v scaled[uint8]) (variable uint8, ok bool) {
	if v.factor == -1 {
		return v.of + negated, true
	}
	return v.of, v.factor == 1
}

// add adds factor times a whole node to the linear node n.
func (n *node) add(factor float64, part *node) {
	if part.kind != nodeLinear {
		n.others = append(n.others, scaled[*node]{factor, part})
		return
	}
	n.constant += factor * part.constant
	n.variables = appendScaled(n.variables, factor, part.variables)
	for _, p := range part.probes {
		for i := range p.values {
			p.values[i] *= factor
		}
		n.probes = append(n.probes, p)
	}
	n.others = appendScaled(n.others, factor, part.others)
}

func appendScaled[T any](to []scaled[T], factor float64, parts []scaled[T]) []scaled[T] {
	for _, part := range parts {
		to = append(to, scaled[T]{factor * part.factor, part.of})
	}
	return to
}

func compileTerm(t *Term, tame bool) node {
	switch {
	case t.Kind == Number:
		return constantNode(t.Value)
	case t.Kind == Variable && tame:
		return node{variables: []scaled[uint8]{{1, uint8(t.variable())}}, bound: tameBound}
	case t.Kind == Variable:
		return node{kind: nodeVariable, variable: uint8(t.variable()), bound: unbounded}
	}
	if t.Func == Num {
		address := compileTerm(&t.Args[0], tame)
		if at, ok := address.operand(); ok {
			return node{probes: []probe{{at: at, values: answers}}, bound: If}
		}
		if address.isOneProbe() && address.bound < maxSafe && !address.probes[0].chained {
			p := &address.probes[0]
			for i, v := range p.values {
				p.via[i] = residue(int64(address.constant + v))
			}
			p.chained, p.values = true, answers
			return node{probes: address.probes, bound: If}
		}
		return node{kind: nodeProbe, args: []node{address}, bound: If}
	}
	n := node{kind: nodeCall, fn: t.Func.Meaning(), args: make([]node, len(t.Args))}
	for i := range t.Args {
		n.args[i] = compileTerm(&t.Args[i], tame)
	}
	if table, ok := n.tabulate(); ok {
		return table
	}
	if n.fn == Int {
		n.row = rowOf(&n.args[0])
	}
	if n.bound = n.callBound(); n.bound >= maxSafe {
		n.bound = unbounded
		return n.inexactSum()
	}
	return n.linear()
}

func (n *node) isOneProbe() bool {
	return n.kind == nodeLinear && len(n.probes) == 1 && len(n.variables)+len(n.others) == 0
}

// tabulate works out a call of constants. It turns a call of constants and probes
// of one line into a probe, if it faults at no answer.
func (n *node) tabulate() (table node, ok bool) {
	var first *probe
	for i := range n.args {
		switch _, fixed := n.args[i].fixed(); {
		case fixed:
		case !n.args[i].isOneProbe() || first != nil && !first.sameLine(&n.args[i].probes[0]):
			return node{}, false
		case first == nil:
			first, table.probes = &n.args[i].probes[0], n.args[i].probes
		}
	}
	if first == nil {
		result := n.fold(0)
		return constantNode(result), finite(result)
	}
	var values [8]float64
	for answer := range If + 1 {
		result := n.fold(answer)
		if !finite(result) {
			return node{}, false
		}
		values[answer], table.bound = result, max(table.bound, constantNode(result).bound)
	}
	first.values = values
	return table, true
}

// fold returns the value of a call that can be tabulated, given its probes' answer.
func (n *node) fold(answer int) (result float64) {
	for i := range n.args {
		v, fixed := n.args[i].fixed()
		if !fixed {
			v = n.args[i].constant + n.args[i].probes[0].values[answer]
		}
		result = n.fn.fold(i, result, v)
	}
	return result
}

// callBound bounds a call's result, and every step on the way to it.
func (n *node) callBound() float64 {
	sum, product := 0.0, 1.0
	for i := range n.args {
		sum += n.args[i].bound
		product *= max(n.args[i].bound, 1)
	}
	switch n.fn {
	case Sum, Sub, Neg, Abs, Int:
		return sum
	case Inc, Dec:
		return sum + 1
	case Mul:
		return product
	case Mod:
		if sum < maxSafe {
			return min(n.args[0].bound, n.args[1].bound)
		}
	}
	return unbounded
}

// linear turns a bounded call into a linear node, if it is one.
func (n *node) linear() node {
	sum := node{bound: n.bound}
	switch n.fn {
	case Sum, Int:
		for i := range n.args {
			sum.add(1, &n.args[i])
		}
	case Inc:
		sum.constant = 1
		sum.add(1, &n.args[0])
	case Dec:
		sum.constant = -1
		sum.add(1, &n.args[0])
	case Neg:
		sum.add(-1, &n.args[0])
	case Sub:
		sum.add(1, &n.args[0])
		sum.add(-1, &n.args[1])
	case Mul:
		factor, varying := 1.0, (*node)(nil)
		for i := range n.args {
			if v, ok := n.args[i].fixed(); ok {
				factor *= v
			} else if varying != nil {
				return *n
			} else {
				varying = &n.args[i]
			}
		}
		sum.add(factor, varying)
	default:
		return *n
	}
	return sum
}

// inexactSum simplifies a sum that may round. Its leading probes become one node, which adds them in their order.
func (n *node) inexactSum() node {
	if n.fn != Sum {
		return *n
	}
	if sum, ok := n.withConstantLast(); ok {
		return sum
	}
	row, length := node{bound: unbounded}, 0
	for ; length < len(n.args) && n.args[length].isOneProbe() && n.args[length].constant == 0; length++ {
		row.add(1, &n.args[length])
	}
	if length > 1 {
		n.args = n.args[length-1:]
		n.args[0] = row
	}
	return *n
}

// withConstantLast gathers the whole parts of a sum whose only other part is a
// number of 256ths, such as 1.5. Below 2^44 that sum does not round either.
func (n *node) withConstantLast() (sum node, ok bool) {
	var whole node
	var fraction float64
	for i := range n.args {
		if arg := &n.args[i]; arg.bound < maxSafe {
			whole.add(1, arg)
			whole.bound += arg.bound
		} else if v, ok := arg.fixed(); ok && fraction == 0 && isSafe(v*256) {
			fraction = v
		} else {
			return node{}, false
		}
	}
	sum = node{kind: nodeCall, fn: Sum, args: []node{whole, constantNode(fraction)}, bound: unbounded}
	return sum, whole.bound+math.Abs(fraction) < 1<<44
}

// exact returns the variables of which n needs more than the value modulo Size.
// If loose, only n's own value modulo Size is needed.
func (n *node) exact(loose bool) letterSet {
	var letters letterSet
	if n.kind == nodeVariable {
		letters = 1 << n.variable
	}
	for _, v := range n.variables {
		if !loose {
			letters |= 1 << v.of
		}
	}
	for _, other := range n.others {
		letters |= other.of.exact(false)
	}
	for i := range n.args {
		letters |= n.args[i].exact(n.kind == nodeProbe)
	}
	return letters
}
