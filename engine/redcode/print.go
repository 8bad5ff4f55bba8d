package redcode

import (
	"fmt"
	"strings"

	"brood/engine/internal/source"
)

// String lays a draft out in columns: its EQUs, and then its code.
func (d *draft) String() string {
	var p printer
	for _, e := range d.equs {
		p.line(e.remarks, []string{e.name}, "equ", e.text)
	}
	p.blank()
	for at := 0; at < len(d.lines); {
		l, labels := d.lines[at], labelsAt(d.labels, at)
		n := d.runFrom(at)
		if n == 1 {
			p.line(l.remarks, labels, d.opcode(l), d.operands(l, fmt.Sprint(l.count)))
			at++
			continue
		}
		p.comments(l.above)
		for _, label := range labels { // On the line of the FOR it would be the counter.
			p.line(remarks{}, []string{label}, "", "")
		}
		counter, count := "", ""
		if len(labels) > 0 || strings.Contains(l.operands[0]+l.operands[1], counterMark) {
			counter = d.freeName("i")
			if count = counter; l.count != 1 {
				count = fmt.Sprintf("(%s+%d)", counter, l.count-1)
			}
		}
		p.line(remarks{}, []string{counter}, "for", fmt.Sprint(n))
		p.line(remarks{comment: l.comment, kept: l.kept}, nil, d.opcode(l), d.operands(l, count))
		p.line(remarks{}, nil, "rof", "")
		at += n
	}
	if d.warrior.pin != nil {
		p.line(remarks{}, nil, "pin", fmt.Sprint(*d.warrior.pin))
	}
	p.line(remarks{}, labelsAt(d.labels, len(d.lines)), "end", d.entry)
	return p.String()
}

// runFrom is the number of lines that one FOR can write, from this one on. It is 1 if they are too few to need it.
func (d *draft) runFrom(at int) int {
	const fewest = 3
	first, n := d.lines[at], 1
	for ; at+n < len(d.lines); n++ {
		l := d.lines[at+n]
		same := d.opcode(l) == d.opcode(first) && d.operands(l, counterMark) == d.operands(first, counterMark)
		counts := l.count == first.count+n || !strings.Contains(d.operands(l, counterMark), counterMark)
		if !same || !counts || l.above != nil || l.comment != "" || l.kept != first.kept || len(labelsAt(d.labels, at+n)) > 0 {
			break
		}
	}
	if n < fewest {
		return 1
	}
	return n
}

// opcode leaves out a modifier that makes no difference and is the usual one.
func (d *draft) opcode(l outlined) string {
	if d.ICWS88 || l.Modifier == l.Standard() && (l.Op == DAT || l.Op == JMP || l.Op == SPL) {
		return opcodes[l.Op]
	}
	return opcodes[l.Op] + "." + modifiers[l.Modifier]
}

func (d *draft) operands(l outlined, counter string) string {
	var texts [2]string
	for side, operand := range l.operands {
		if texts[side] = strings.ReplaceAll(operand, counterMark, counter); l.Modes[side] != Direct {
			texts[side] = string(modes[l.Modes[side]]) + texts[side]
		}
	}
	if texts[1] == "0" && (l.Op == JMP || l.Op == SPL) {
		return texts[0]
	}
	return texts[0] + ", " + texts[1]
}

// A printer writes lines with their labels, opcodes and comments in columns.
type printer struct{ strings.Builder }

func (p *printer) blank() {
	if p.Len() > 0 && !strings.HasSuffix(p.String(), "\n\n") {
		p.WriteString("\n")
	}
}

func (p *printer) comments(above []string) {
	for _, comment := range above {
		if comment == blankLine {
			p.blank()
		} else {
			p.WriteString(";" + comment + "\n")
		}
	}
}

// line gives each label but the last a line of its own.
func (p *printer) line(r remarks, labels []string, opcode, operands string) {
	p.comments(r.above)
	label := ""
	for _, next := range labels {
		if label != "" {
			p.WriteString(label + "\n")
		}
		label = next
	}
	text := strings.TrimRight(fmt.Sprintf("%-8s %-7s %s", label, opcode, operands), " ")
	if r.comment != "" {
		text = fmt.Sprintf("%-39s ;%s", text, r.comment)
	}
	if r.kept {
		text += source.KeepComment
	}
	p.WriteString(text + "\n")
}
