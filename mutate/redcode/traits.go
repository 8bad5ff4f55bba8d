package redcode

import (
	"brood/engine"
	"brood/engine/redcode"
	"brood/mutate"
	"brood/mutate/internal/ring"
)

func (*genetics) Traits() []mutate.Trait {
	return []mutate.Trait{
		{Name: "splits", Levels: ring.Counts()},
		{Name: "moves", Levels: ring.Counts()},
		{Name: "loop", Levels: []string{"none", "jumps", "counts", "scans"}},
		{Name: "opens with", Levels: []string{"spl", "mov", "other"}},
	}
}

func (*genetics) Kind(w engine.Warrior) []int {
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
	return []int{ring.Count(splits), ring.Count(moves), loop, opening}
}
