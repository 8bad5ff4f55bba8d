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

// Every case ends its own step, in one of these ways, which saves a jump.
const (
	turn   = "tail, otherTail = otherTail, tail+2\ncontinue"
	onward = "m.queue[tail] = m.wrap[uint(pc)+1]\n" + turn
	skip   = "m.queue[tail] = m.wrap[uint(pc)+2]\n" + turn
	jump   = "m.queue[tail] = s\n" + turn
	split  = "m.queue[tail], m.queue[tail+2] = m.wrap[uint(pc)+1], s\nif tail-uint16(head) < m.full {\ntail += 2\n}\n" + turn
	die    = "goto died"
)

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
			copies += fmt.Sprintf("%s%s = m.%[2]s[%[1]s]\n", name, f)
		}
	}
	needed := mentions(name) || copies != "" && mode != '#'
	pointer := map[bool]string{true: "m.a[p]", false: "m.b[p]"}[strings.IndexByte(modes, mode) > 4]
	switch mode {
	case '<', '{':
		code = fmt.Sprintf("%s = m.less[%[1]s]\n", pointer)
	case '>', '}':
		after = fmt.Sprintf("%s = m.wrap[uint(%[1]s)+1]\n", pointer)
	}
	first := fmt.Sprintf(" = m.wrap[uint(pc)+uint(i%s)]\n", field)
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
	return "p" + first + code + fmt.Sprintf("%s = m.wrap[uint(p)+uint(%s)]\n", name, pointer) + copies + after
}

// effect returns the code that follows the operands.
func effect(op, modifier string) string {
	if (op == "ldp" || op == "stp") && len(routes[modifier]) > 1 {
		modifier = "b"
	}
	// each fills in a template for each route: FROM and TO are values, and CELL is where TO came from.
	each := func(template, separator string) string {
		var parts []string
		for _, r := range routes[modifier] {
			parts = append(parts, strings.NewReplacer("FROM", "s"+r[:1], "TO", "t"+r[1:], "CELL", "m."+r[1:]+"[t]").Replace(template))
		}
		if !strings.Contains(template, "FROM") {
			slices.Sort(parts) // so that modifiers that act alike share a case
		}
		return strings.Join(parts, separator)
	}
	do := func(template string) string { return each(template, "\n") + "\n" }
	when := func(condition, end string) string { return "if " + condition + " {\n" + end + "\n}\n" + onward }
	equal := each("FROM == TO", " && ")
	if modifier == "i" {
		equal += " && m.kind[s] == m.kind[t]"
	}
	switch op {
	case "dat":
		return die
	case "mov":
		if modifier == "i" {
			return "m.kind[t] = m.kind[s]\n" + do("CELL = FROM") + onward
		}
		return do("CELL = FROM") + onward
	case "add":
		return do("CELL = m.wrap[uint(TO)+uint(FROM)]") + onward
	case "sub":
		return do("CELL = m.wrap[uint(TO)+uint(m.size-FROM)]") + onward
	case "mul":
		return do("CELL = uint16(uint32(TO) * uint32(FROM) % uint32(m.size))") + onward
	case "div", "mod":
		sign := map[string]string{"div": "/", "mod": "%"}[op]
		return do("if FROM != 0 {\nCELL = TO "+sign+" FROM\n}") + when(each("FROM == 0", " || "), die)
	case "jmp":
		return jump
	case "jmz":
		return when(each("TO == 0", " && "), jump)
	case "jmn":
		return when(each("TO != 0", " || "), jump)
	case "djn":
		return do("CELL = m.less[CELL]") + when(each("TO != 1", " || "), jump)
	case "spl":
		return split
	case "slt":
		return when(each("FROM < TO", " && "), skip)
	case "cmp", "seq":
		return when(equal, skip)
	case "sne":
		return when("!("+equal+")", skip)
	case "ldp":
		return do("CELL = *m.memories[head&1].at(int(FROM))") + onward
	case "stp":
		return do("*m.memories[head&1].at(int(TO)) = FROM") + onward
	}
	return onward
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

// run plays from the step numbered head up to end, and returns the winner, if any.
func (m *machine) run(head, end uint) int {
	// tail is the mover's, and changes places with the other's after each step.
	tail, otherTail := m.tails[0], m.tails[1]
	for coming := m.queue[uint16(head)]; head < end; head++ {
		var p, s, sa, sb, t, ta, tb, pc uint16
		pc, coming = coming, m.queue[uint16(head+1)] // No step changes where the other player is.
		kind, ia, ib := m.kind[pc], m.a[pc], m.b[pc]
		switch uint16(kind) {
		%s}
	second:
		switch effectOf[uint8(kind>>22)] {
		%s}
	died:
		if uint16(head)+2 == tail {
			return 2 - int(head&1)
		}
		tail, otherTail = otherTail, tail
	}
	m.tails = [2]uint16{tail, otherTail}
	return 0
}

// caseOf is by opcode, modifier and modes, and effectOf by opcode and modifier.
var caseOf = [...]uint16{
%s}

var effectOf = [256]uint8{
%s}
`
