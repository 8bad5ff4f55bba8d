package redcode

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"brood/engine"
)

// A labelled source is put together operand by operand. Each keeps its model's expression if that still gives its
// value. Otherwise it gets the label of the line that it points at, or an EQU of its own.

var _ engine.Labeller = (*Game)(nil)

// Label implements [engine.Labeller].
func (g *Game) Label(e engine.Entrant, models ...engine.Model) string {
	w, closest, most := e.Warrior.(*Warrior), &outline{}, 0
	for _, model := range models {
		o := g.outlineOf(model)
		if _, likeness := o.match(w.code); likeness > most {
			closest, most = o, likeness
		}
	}
	return fitted(g.header(e) + "\n" + g.labelled(w, e.Keep, closest))
}

// LinesOf implements [engine.Labeller].
func (g *Game) LinesOf(text string) (lines []int) {
	for _, l := range g.outlineOf(engine.Model{Text: text}).lines {
		lines = append(lines, l.line)
	}
	return lines
}

// labelled returns the code alone. If the model's words should lead to other code, it does without them.
func (g *Game) labelled(w *Warrior, keep []int, model *outline) string {
	if text := newDraft(g.rules, w, keep, model).String(); g.rules.isPortable(fitted(text), w) {
		return text
	}
	return newDraft(g.rules, w, keep, &outline{}).String()
}

// A draft is a labelled source in the making.
type draft struct {
	Rules
	warrior *Warrior
	lines   []outlined
	equs    []equ
	labels  map[string]int
	entry   string
	// wanted has the labels that stay even if nothing uses them.
	wanted map[string]bool
	// designed is the model's.
	designed bool
}

func newDraft(r Rules, w *Warrior, keep []int, model *outline) *draft {
	d := &draft{Rules: r, warrior: w, equs: slices.Clone(model.equs), labels: map[string]int{}, wanted: map[string]bool{}, designed: model.designed}
	d.inherit(model)
	d.retune()
	for i := range d.lines {
		d.lines[i].kept = slices.Contains(keep, i)
		for side := range 2 {
			d.lines[i].operands[side] = d.mended(i, side)
		}
	}
	d.dropUnusedEqus()
	if d.entry = strconv.Itoa(w.entry); w.entry < len(w.code) {
		d.entry = d.labelOf(w.entry)
	}
	for i := range d.lines {
		for side := range 2 {
			if d.lines[i].operands[side] == "" {
				d.lines[i].operands[side] = d.invented(i, side)
			}
		}
	}
	used := d.used()
	maps.DeleteFunc(d.labels, func(name string, _ int) bool { return !used[name] && !d.wanted[name] })
	return d
}

// inherit takes the words of the model's lines that survive. The labels of the others, and the comments above them, go to the next line.
func (d *draft) inherit(model *outline) {
	origins, _ := model.match(d.warrior.code)
	passed := 0
	for i, in := range d.warrior.code {
		l := outlined{}
		if origins[i] >= 0 {
			l = model.lines[origins[i]]
			l.above = nil
		}
		for ; passed <= origins[i]; passed++ {
			l.above = append(l.above, model.lines[passed].above...)
			for _, name := range labelsAt(model.labels, passed) {
				d.labels[name], d.wanted[name] = i, passed == origins[i] && !model.designed
			}
		}
		l.Instruction = in
		d.lines = append(d.lines, l)
	}
	for name, address := range model.labels {
		if address >= passed {
			d.labels[name] = len(d.lines)
		}
	}
}

// evaluate works out an expression at a line. It reports false if not every pMARS would get the same, and whether a label went into it.
func (d *draft) evaluate(expression string, at int) (value int, hasLabel, ok bool) {
	const longest = 52 // so that a line can hold it
	a := newAssembler(d.Rules)
	a.labels = d.labels
	delete(a.macros, "VERSION")
	delete(a.macros, "ROUNDS")
	for _, e := range d.equs {
		if len(e.text) <= longest {
			a.macros[e.name] = macro{text: []line{scan(nil, e.text, 1, 1)}}
		}
	}
	tokens, err := a.substitute(scan(nil, expression, 1, 1), at)
	if err != nil || len(expression) > longest {
		return 0, false, false
	}
	for _, t := range tokens {
		_, isLabel := d.labels[t.text]
		if t.kind == word && !isLabel { // It is a register, or unknown.
			return 0, false, false
		}
		hasLabel = hasLabel || isLabel
	}
	v, err := a.evaluate(token{}, tokens, at)
	return a.field(v), hasLabel, err == nil && a.warnings == nil
}

// holds reports whether an expression gives an operand's value.
func (d *draft) holds(expression string, at, side int) bool {
	v, _, ok := d.evaluate(strings.ReplaceAll(expression, counterMark, strconv.Itoa(d.lines[at].count)), at)
	return ok && v == d.lines[at].Fields[side]
}

func isNumber(expression string) bool {
	_, err := strconv.Atoi(expression)
	return err == nil
}

// retune gives each EQU that is a number the value with which most operands keep their expressions.
func (d *draft) retune() {
	holding := func() (n int) {
		for at, l := range d.lines {
			n += int(truth(d.holds(l.operands[0], at, 0)) + truth(d.holds(l.operands[1], at, 1)))
		}
		return n
	}
	for at, l := range d.lines {
		for side, operand := range l.operands {
			i := slices.IndexFunc(d.equs, func(e equ) bool { return e.name == operand && isNumber(e.text) })
			if i < 0 || d.holds(operand, at, side) {
				continue
			}
			old, before := d.equs[i].text, holding()
			if d.equs[i].text = strconv.Itoa(d.Nearest(l.Fields[side])); holding() <= before {
				d.equs[i].text = old
			}
		}
	}
}

// mended returns an operand's inherited expression, changed a little if need be. It returns "" if a label or a new name would read better.
func (d *draft) mended(at, side int) string {
	const mostShift = 12 // as when lines have come and gone
	l := d.lines[at]
	own := l.operands[side]
	v, hasLabel, ok := d.evaluate(l.counted(side), at)
	if isNumber(own) || d.designed && !hasLabel && d.pointsAtCode(at, side) && !strings.Contains(own, counterMark) {
		return ""
	}
	if d.designed { // A part's value may be below 0.
		own = strings.ReplaceAll(own, "+-", "-")
	}
	tries := []string{own}
	for i, r := range own { // pMARS 0.9.2 may have read it with these parentheses.
		if r == '-' && i > 0 {
			tries = append(tries, own[:i+1]+"("+own[i+1:]+")")
		}
	}
	if shift := d.Nearest(l.Fields[side] - v); ok && max(shift, -shift) <= mostShift && !d.pointsAtCode(at, side) {
		tries = append(tries, fmt.Sprintf("%s%+d", own, shift), fmt.Sprintf("%d+%s", shift, own))
	}
	if i := slices.IndexFunc(tries, func(try string) bool { return d.holds(try, at, side) }); i >= 0 {
		return tries[i]
	}
	return ""
}

// target is the address that a field leads to, which may be below 0.
func (d *draft) target(at, side int) int { return at + d.Nearest(d.lines[at].Fields[side]) }

// pointsAtCode reports whether an operand leads to one of the warrior's lines. A DAT's does so only if another line looks through it.
func (d *draft) pointsAtCode(at, side int) bool {
	l := d.lines[at]
	if target := d.target(at, side); target < 0 || target >= len(d.lines) || l.Modes[side] == Immediate {
		return false
	}
	return l.Op != DAT || d.isPointedAt(at, func(from Instruction, fromSide int) bool { return from.Op != DAT && from.Modes[fromSide] > Immediate })
}

// isPointedAt reports whether an operand of another line leads to this one, and suits.
func (d *draft) isPointedAt(at int, suits func(from Instruction, side int) bool) bool {
	for from, l := range d.lines {
		for side := range 2 {
			if from != at && l.Modes[side] != Immediate && d.target(from, side) == at && suits(l.Instruction, side) {
				return true
			}
		}
	}
	return false
}

// used has the names that the operands and the entry need.
func (d *draft) used() map[string]bool {
	used := map[string]bool{}
	var use func(expression string)
	use = func(expression string) {
		for _, t := range scan(nil, expression, 1, 1) {
			isNew := t.kind == word && !used[t.text]
			used[t.text] = true
			if i := slices.IndexFunc(d.equs, func(e equ) bool { return e.name == t.text }); isNew && i >= 0 {
				use(d.equs[i].text)
			}
		}
	}
	use(d.entry)
	for _, l := range d.lines {
		use(l.operands[0] + "," + l.operands[1])
	}
	return used
}

func (d *draft) dropUnusedEqus() {
	used := d.used()
	d.equs = slices.DeleteFunc(d.equs, func(e equ) bool { return !used[e.name] })
}
