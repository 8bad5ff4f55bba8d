// Command gen writes run.go, the fast simulator's loop.
//
// The loop is one switch. The instructions that warriors spend their time on have
// a case for each pair of modes, with only the work that they need. The rest share
// a case for each pair of modes, and then take a second switch.
package main

import (
	"fmt"
	"go/format"
	"log"
	"os"
	"slices"
	"strings"
)

var (
	opcodes   = strings.Fields("dat mov add sub jmp jmz jmn djn cmp spl slt seq sne mul div mod nop ldp stp")
	modifiers = strings.Fields("f a b ab ba x i")
	// routes pair a field of the source with one of the target.
	routes = map[string][]string{"a": {"aa"}, "b": {"bb"}, "ab": {"ab"}, "ba": {"ba"}, "f": {"aa", "bb"}, "x": {"ab", "ba"}, "i": {"aa", "bb"}}
)

const modes = "$#@<>*{}"

func hasOwnCases(op, modifier string) bool {
	return slices.Contains([]string{"dat", "spl", "jmp", "djn"}, op) || op == "mov" && modifier == "i"
}

// operand returns code that leaves the address in "s" or "t", and the fields found
// there in that name followed by a and b. It computes only what effect mentions.
func operand(name string, mode byte, effect string) string {
	field := map[string]string{"s": "a", "t": "b"}[name]
	mentions := func(word string) bool {
		return slices.Contains(strings.FieldsFunc(effect, func(r rune) bool { return r < 'a' || r > 'z' }), word)
	}
	var code, after, copies string
	for _, f := range []string{"a", "b"} {
		if mentions(name+f) && mode == '#' {
			copies += fmt.Sprintf("%s%s = i%[2]s\n", name, f)
		} else if mentions(name + f) {
			copies += fmt.Sprintf("%s%s = m.core[%[1]s].%[2]s\n", name, f)
		}
	}
	needed := mentions(name) || copies != "" && mode != '#'
	pointer := "m.core[p]." + map[bool]string{true: "a", false: "b"}[strings.IndexByte(modes, mode) > 4]
	switch mode {
	case '<', '{':
		code = fmt.Sprintf("%s = less(%[1]s, size)\n", pointer)
	case '>', '}':
		after = fmt.Sprintf("%s = more(%[1]s, size)\n", pointer)
	}
	first := fmt.Sprintf(" = uint16(wrap(uint32(pc)+uint32(i%s), size))\n", field)
	switch {
	case !needed && code+after == "":
		return copies
	case !needed:
		return "p" + first + code + after
	case mode == '#':
		return name + " = pc\n" + copies
	case mode == '$':
		return name + first + copies
	}
	return "p" + first + code + fmt.Sprintf("%s = uint16(wrap(uint32(p)+uint32(%s), size))\n", name, pointer) + copies + after
}

// effect returns the code that follows the operands. It falls through to go on
// to the next instruction.
func effect(op, modifier string) string {
	if (op == "ldp" || op == "stp") && len(routes[modifier]) > 1 {
		modifier = "b"
	}
	// each fills in a template for each route: FROM and TO are values, and CELL is where TO came from.
	each := func(template, separator string) string {
		var parts []string
		for _, r := range routes[modifier] {
			parts = append(parts, strings.NewReplacer("FROM", "s"+r[:1], "TO", "t"+r[1:], "CELL", "m.core[t]."+r[1:]).Replace(template))
		}
		if !strings.Contains(template, "FROM") {
			slices.Sort(parts) // so that modifiers that act alike share a case
		}
		return strings.Join(parts, separator)
	}
	jumpIf := func(condition string) string { return "if " + condition + " {\npc = s\ngoto queued\n}" }
	skipIf := func(condition string) string { return "if " + condition + " {\npc = more(pc, size)\n}" }
	equal := each("FROM == TO", " && ")
	if modifier == "i" {
		equal += " && m.core[s].kind == m.core[t].kind"
	}
	switch op {
	case "dat":
		return "goto died"
	case "mov":
		if modifier == "i" {
			return "m.core[t].kind = m.core[s].kind\n" + each("CELL = FROM", "\n")
		}
		return each("CELL = FROM", "\n")
	case "add":
		return each("CELL = uint16(wrap(uint32(TO)+uint32(FROM), size))", "\n")
	case "sub":
		return each("CELL = uint16(wrap(uint32(TO)+size-uint32(FROM), size))", "\n")
	case "mul":
		return each("CELL = uint16(uint32(TO) * uint32(FROM) % size)", "\n")
	case "div", "mod":
		sign := map[string]string{"div": "/", "mod": "%"}[op]
		return each("if FROM != 0 {\nCELL = TO "+sign+" FROM\n}", "\n") + "\nif " + each("FROM == 0", " || ") + " {\ngoto died\n}"
	case "jmp":
		return "pc = s\ngoto queued"
	case "jmz":
		return jumpIf(each("TO == 0", " && "))
	case "jmn":
		return jumpIf(each("TO != 0", " || "))
	case "djn":
		return each("CELL = less(CELL, size)", "\n") + "\n" + jumpIf(each("TO != 1", " || "))
	case "spl":
		return "pc, p = more(pc, size), s\ngoto split"
	case "slt":
		return skipIf(each("FROM < TO", " && "))
	case "cmp", "seq":
		return skipIf(equal)
	case "sne":
		return skipIf("!(" + equal + ")")
	case "ldp":
		return each("CELL = *m.memories[head&1].at(int(FROM))", "\n")
	case "stp":
		return each("*m.memories[head&1].at(int(TO)) = FROM", "\n")
	}
	return ""
}

// A table numbers pieces of code, and gives equal ones the same number.
type table []string

func (t *table) number(code string) int {
	if !slices.Contains(*t, code) {
		*t = append(*t, code)
	}
	return slices.Index(*t, code)
}

func (t table) cases() (code string) {
	for i, body := range t {
		code += fmt.Sprintf("case %d:\n%s\n", i, body)
	}
	return code
}

func main() {
	var first, second table
	var caseOf, effectOf string
	for _, op := range opcodes {
		for _, modifier := range append(modifiers, "i") { // Eight of them make the index a matter of shifts.
			code, needs := effect(op, modifier), effect(op, modifier)
			if !hasOwnCases(op, modifier) {
				effectOf += fmt.Sprint(second.number(code))
				code, needs = "goto second", "s sa sb t ta tb"
			} else {
				effectOf += "0"
			}
			for i := range 64 {
				caseOf += fmt.Sprint(first.number(operand("s", modes[i/8], needs)+operand("t", modes[i%8], needs)+code), ",")
			}
			caseOf, effectOf = caseOf+"\n", effectOf+","
		}
		effectOf += "\n"
	}
	code, err := format.Source(fmt.Appendf(nil, loop, first.cases(), second.cases(), caseOf, effectOf))
	if err == nil {
		err = os.WriteFile("run.go", code, 0o666)
	}
	if err != nil {
		log.Fatal(err)
	}
}

const loop = `// Code generated by "go run ./internal/gen". DO NOT EDIT.

package redcode

// run plays the battle that is loaded, and returns the winner. A queue takes two
// places for each process, and is full at that many.
func (m *machine) run(size uint32, full uint16, steps int) int {
	// head and tail are the mover's, and change places with the other's after each step.
	var head, tail, otherHead, otherTail uint16 = 0, 2, 1, 3
	for ; steps > 0; steps-- {
		var p, s, sa, sb, t, ta, tb uint16
		pc := m.queue[head]
		head += 2
		kind, ia, ib := m.core[pc].kind, m.core[pc].a, m.core[pc].b
		switch uint16(kind) {
		%s}
		goto onward
	second:
		switch effectOf[uint8(kind>>22)] {
		%s}
	onward:
		pc = more(pc, size)
	queued:
		m.queue[tail] = pc
		head, tail, otherHead, otherTail = otherHead, otherTail, head, tail+2
		continue
	split:
		m.queue[tail], m.queue[tail+2] = pc, p
		if tail += 2; tail-head < full {
			tail += 2
		}
		head, tail, otherHead, otherTail = otherHead, otherTail, head, tail
		continue
	died:
		if head == tail {
			return 2 - int(head&1)
		}
		head, tail, otherHead, otherTail = otherHead, otherTail, head, tail
	}
	return 0
}

// caseOf is by opcode, modifier and modes, and effectOf by opcode and modifier.
var caseOf = [...]uint16{
%s}

var effectOf = [256]uint8{
%s}
`
