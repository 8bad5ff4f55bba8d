package ring

import (
	"brood/engine"
	"brood/mutate/template"
)

// A Change is a field that differs between two warriors.
type Change[I comparable] struct {
	// Instruction is the first warrior's, at Line.
	Instruction I
	Line, Side  int
}

// Changes lists them. There are none if the two differ in length or entry.
func (l *Language[I]) Changes(a, b engine.Warrior) (changes []Change[I]) {
	before, entry := l.Read(a)
	after, otherEntry := l.Read(b)
	if len(before) != len(after) || entry != otherEntry {
		return nil
	}
	for line := range before {
		for side, field := range l.Fields(&before[line]) {
			if theirs := l.Fields(&after[line]); side >= len(theirs) || field != theirs[side] {
				changes = append(changes, Change[I]{before[line], line, side})
			}
		}
	}
	return changes
}

// Holds is for package mark. A number must hold if it shapes the code, or is only an offset within it.
func (l *Language[I]) Holds(w, varied engine.Warrior, _ template.Literal) bool {
	const beside = 2 // lines before the first and after the last, where pointers begin
	for _, c := range l.Changes(w, varied) {
		_, _, aims := l.Form(c.Instruction, c.Side)
		if target := c.Line + l.Nearest(l.Fields(&c.Instruction)[c.Side]); !aims || target < -beside || target >= w.Size()+beside {
			return false
		}
	}
	return true
}
