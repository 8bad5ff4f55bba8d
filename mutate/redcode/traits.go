package redcode

import (
	"sort"

	"brood/engine"
	"brood/engine/redcode"
	"brood/mutate"
)

func (genetics) Traits() []mutate.Trait {
	return []mutate.Trait{
		{Name: "splits", Levels: []string{"0", "1", "2", "3-4", "5+"}},
		{Name: "moves", Levels: []string{"0", "1", "2", "3-4", "5+"}},
		{Name: "loop", Levels: []string{"none", "jumps", "counts", "scans"}},
		{Name: "opens with", Levels: []string{"spl", "mov", "other"}},
	}
}

func (genetics) Kind(w engine.Warrior) []int {
	code, entry := w.(*redcode.Warrior).Code()
	var splits, moves, loop int
	for _, in := range code {
		switch in.Op {
		case redcode.SPL:
			splits++
		case redcode.MOV:
			moves++
		case redcode.JMP:
			loop = max(loop, 1)
		case redcode.DJN:
			loop = max(loop, 2)
		case redcode.JMZ, redcode.JMN, redcode.CMP, redcode.SEQ, redcode.SNE, redcode.SLT:
			loop = 3
		}
	}
	opening, ok := map[redcode.Opcode]int{redcode.SPL: 0, redcode.MOV: 1}[code[entry].Op]
	if !ok {
		opening = 2
	}
	counts := []int{0, 1, 2, 4}
	return []int{sort.SearchInts(counts, splits), sort.SearchInts(counts, moves), loop, opening}
}

// Rivals have under a third of their opcodes and operands more than a nudge apart.
func (s genetics) Rivals(a, b engine.Warrior) bool {
	x, _ := a.(*redcode.Warrior).Code()
	y, _ := b.(*redcode.Warrior).Code()
	differences := 3 * max(len(x)-len(y), len(y)-len(x))
	for i := range min(len(x), len(y)) {
		if x[i].Op != y[i].Op {
			differences++
		}
		for side := range 2 {
			if apart := s.rules.Signed(x[i].Fields[side] - y[i].Fields[side]); x[i].Modes[side] != y[i].Modes[side] || max(apart, -apart) > 2 {
				differences++
			}
		}
	}
	return differences < len(x)
}

// Terrain is more patient where warriors can be longer.
func (s genetics) Terrain() mutate.Terrain {
	return mutate.Terrain{Rugged: true, Patience: 160 * min(s.rules.Length, 20)}
}
