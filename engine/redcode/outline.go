package redcode

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"brood/engine"
	"brood/engine/internal/source"
)

// An outline is a source taken apart by instruction, so that a descendant can be written in its words.
type outline struct {
	lines []outlined
	equs  []equ
	// labels has the address of each, which may be the one after the last instruction.
	labels   map[string]int
	designed bool
	// counter is that of the innermost FOR, while the assembler is in one.
	counter string
}

// An outlined is an instruction, and how it was written.
type outlined struct {
	Instruction
	remarks
	// operands are without their modes. In them counterMark stands for the counter of the innermost FOR, whose value is count.
	operands [2]string
	count    int
}

const counterMark = "\x00"

// An equ is one that stands for a value.
type equ struct {
	name, text string
	remarks
}

// remarks are the comments of a line of the file, without their semicolons.
type remarks struct {
	line int
	// above has those on the lines before it, and blankLine for an empty one.
	above   []string
	comment string
	kept    bool
}

const blankLine = "\n"

// noteInstruction adds the one that the assembler has come to.
func (a *assembler) noteInstruction(head token, tokens line) {
	in := outlined{remarks: remarks{line: int(head.line)}, count: a.counters[a.outline.counter]}
	var operands [2]line
	for side := 0; len(tokens) > 0; {
		t, rest := a.joined(tokens)
		count, isCounter := a.counters[t.text]
		switch tokens = rest; {
		case t.is(",") && side == 0:
			side++
			continue
		case operands[side] == nil && t.kind == sign && strings.Contains(modes, t.text):
			operands[side] = line{}
			continue
		case isCounter && t.text == a.outline.counter:
			t.text = counterMark
		case isCounter:
			t = t.withNumber(count)
		}
		operands[side] = append(operands[side], t)
	}
	if head.is("dat") && operands[1] == nil { // A lone operand is its B.
		operands = [2]line{nil, operands[0]}
	}
	in.operands = [2]string{operands[0].String(), operands[1].String()}
	a.outline.lines = append(a.outline.lines, in)
}

// outlineOf returns an empty one if the model does not assemble.
func (g *Game) outlineOf(model engine.Model) *outline {
	file, _ := source.Lines([]byte(source.Plain([]byte(model.Text))))
	_, body, _ := split(file)
	lines, _ := scanLines(body, true)
	a := newAssembler(g.rules)
	o := &outline{labels: a.labels, designed: model.Designed}
	a.outline = o
	w, err := a.assemble(lines)
	if err != nil {
		return &outline{}
	}
	for i, in := range w.code {
		o.lines[i].Instruction = in
	}
	for _, name := range slices.Sorted(maps.Keys(a.macros)) {
		if m := a.macros[name]; m.line > 0 && len(m.text) == 1 && len(m.text[0]) > 0 {
			o.equs = append(o.equs, equ{name, m.text[0].String(), remarks{line: int(m.line)}})
		}
	}
	slices.SortStableFunc(o.equs, func(x, y equ) int { return x.line - y.line })
	o.takeComments(body)
	return o
}

// takeComments gives each to the instruction or EQU on its line, or else to the next.
func (o *outline) takeComments(body []source.Line) {
	owners := map[int]*remarks{}
	for i := range slices.Backward(o.lines) {
		owners[o.lines[i].line] = &o.lines[i].remarks
	}
	for i := range o.equs {
		if !o.designed { // A part's comment is about its code.
			owners[o.equs[i].line] = &o.equs[i].remarks
		}
	}
	var above []string
	for i, l := range body {
		if i > 0 && l.Number > body[i-1].Number+1 && !slices.Contains(above, blankLine) {
			above = append(above, blankLine)
		}
		comment, kept := source.WithoutKeep(l.Comment)
		if owner := owners[l.Number]; owner != nil {
			owner.above, owner.comment, owner.kept, above = above, comment, kept, nil
		} else if comment != "" && !directive.MatchString(comment) {
			above = append(above, comment)
		}
	}
}

// kept lists the instructions that are marked ;keep on their own lines.
func (o *outline) kept() (lines []int) {
	for i, l := range o.lines {
		if l.kept {
			lines = append(lines, i)
		}
	}
	return lines
}

// labelsAt lists those of an address, in order.
func labelsAt(labels map[string]int, address int) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(labels)), func(name string) bool { return labels[name] != address })
}

// counted returns an operand with its counter's value.
func (l outlined) counted(side int) string {
	return strings.ReplaceAll(l.operands[side], counterMark, strconv.Itoa(l.count))
}

// match pairs instructions with the outline's, in order, so that the pairs are most alike. It returns for each
// the index of its own, or -1, and how alike they all are.
func (o *outline) match(code []Instruction) (origins []int, likeness int) {
	best := make([][]int, len(code)+1) // for the instructions from i on, and the outline's from j on
	for i := len(code); i >= 0; i-- {
		best[i] = make([]int, len(o.lines)+1)
		for j := len(o.lines) - 1; j >= 0 && i < len(code); j-- {
			best[i][j] = max(best[i+1][j], best[i][j+1], best[i+1][j+1]+alike(code[i], o.lines[j].Instruction))
		}
	}
	origins = slices.Repeat([]int{-1}, len(code))
	for i, j := 0, 0; i < len(code) && j < len(o.lines); {
		switch points := alike(code[i], o.lines[j].Instruction); {
		case points > 0 && best[i][j] == best[i+1][j+1]+points:
			origins[i], i, j = j, i+1, j+1
		case best[i][j] == best[i][j+1]:
			j++
		default:
			i++
		}
	}
	return origins, best[0][0]
}

// alike is above 0 if one instruction could be the other after an edit or two.
func alike(a, b Instruction) int {
	const opcode, field, nearField, least = 4, 2, 1, 5
	points := opcode*int(truth(a.Op == b.Op)) + int(truth(a.Modifier == b.Modifier))
	for side := range 2 {
		apart := max(a.Fields[side]-b.Fields[side], b.Fields[side]-a.Fields[side])
		points += int(truth(a.Modes[side] == b.Modes[side])) + cmp.Or(field*int(truth(apart == 0)), nearField*int(truth(apart <= 3)))
	}
	return max(points-least, 0)
}
