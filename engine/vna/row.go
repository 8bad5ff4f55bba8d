package vna

import (
	"cmp"
	"math"
	"slices"
)

// A row is int(log(base, sum(...))) of probes with very different weights. That is how a warrior finds the first line
// in use among many. The heaviest probe that sees anything nearly always decides it, whatever the others see. So the
// probes are asked in order of weight, and the rest are left out.
type row struct {
	// variable is that of every probe, and offsets has each one's, the heaviest first.
	variable uint8
	offsets  []uint8
	// values has the row's value by the first probe whose answer is not 0, and by that answer. After the last
	// probe's comes one for none. A value that the other probes could change is NaN.
	values [][8]float64
}

// rowOf returns nil unless n, of which int is taken, is such a logarithm.
func rowOf(n *node) *row {
	if n.kind != nodeCall || n.fn != Log {
		return nil
	}
	base, fixed := n.args[0].fixed()
	constant, probes := summands(&n.args[1])
	if !fixed || len(probes) < 2 || slices.ContainsFunc(probes, func(p probe) bool { return p.chained || p.at.variable != probes[0].at.variable }) {
		return nil
	}
	slices.SortStableFunc(probes, func(a, b probe) int { return cmp.Compare(b.span().size, a.span().size) })
	r := &row{variable: probes[0].at.variable, offsets: make([]uint8, len(probes)), values: make([][8]float64, len(probes)+1)}
	// quiet has for each probe the constant, and what the probes before it give at the answer 0.
	quiet := []span{constant}
	for _, p := range probes {
		quiet = append(quiet, quiet[len(quiet)-1].plus(just(p.values[0])))
	}
	perLog := 1 / math.Log(base)
	r.values[len(probes)][0] = quiet[len(probes)].wholeLog(perLog)
	var rest span
	for i := range slices.Backward(probes) {
		r.offsets[i] = probes[i].at.offset
		for answer := Jump; answer <= If; answer++ {
			r.values[i][answer] = quiet[i].plus(just(probes[i].values[answer])).plus(rest).wholeLog(perLog)
		}
		rest = rest.plus(probes[i].span())
	}
	return r
}

// summands returns no probes unless n is a sum of nothing but numbers and probes.
func summands(n *node) (constant span, probes []probe) {
	terms := []node{*n}
	if n.kind == nodeCall && n.fn == Sum {
		terms = n.args
	}
	for i := range terms {
		term := &terms[i]
		if v, fixed := term.fixed(); fixed {
			constant = constant.plus(just(v))
		} else if term.kind == nodeLinear && len(term.variables)+len(term.others) == 0 {
			constant, probes = constant.plus(just(term.constant)), append(probes, term.probes...)
		} else {
			return span{}, nil
		}
	}
	return constant, probes
}

// A span bounds a sum. size adds up those of its terms, and so bounds what rounding can do to it in any order.
type span struct{ low, high, size float64 }

func just(v float64) span { return span{v, v, math.Abs(v)} }

func (s span) plus(t span) span { return span{s.low + t.low, s.high + t.high, s.size + t.size} }

func (p *probe) span() span {
	low, high := slices.Min(p.values[:If+1]), slices.Max(p.values[:If+1])
	return span{low, high, max(-low, high)}
}

// wholeLog returns the whole part of the logarithm if that is the same all over the span, and else NaN. It leaves far
// more room than rounding needs, so it need not be worked out as the game does it.
func (s span) wholeLog(perLog float64) float64 {
	const room, smallest, largest = 1e-6, 1e-300, 1e300
	low, high := s.low-room*s.size, s.high+room*s.size
	if !(low > smallest && s.size < largest && 0 < math.Abs(perLog) && math.Abs(perLog) < 1000) {
		return math.NaN()
	}
	x, y := math.Log(low)*perLog, math.Log(high)*perLog
	if whole := math.Floor(min(x, y) - room); whole == math.Floor(max(x, y)+room) {
		return whole
	}
	return math.NaN()
}

// look returns the value of a row for the line at here, or NaN if all its probes are needed.
func (a *arena) look(r *row, here, bank uint8) float64 {
	from := ring[uint(here)+uint(a.residues[(bank+r.variable)%(2*slots)]):][:256]
	probed := a.probed
	for i, offset := range r.offsets {
		address := from[offset]
		terms := a.core[address].terms()
		a.probes[uint16(probed)] = sighting{address, terms}
		if probed++; terms != 0 {
			a.probed = probed
			return r.values[i][terms]
		}
	}
	a.probed = probed
	return r.values[len(r.offsets)][0]
}
