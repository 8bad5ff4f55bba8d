package redcode

import (
	"fmt"
	"slices"
	"strings"

	"brood/engine"
	"brood/engine/redcode"
	"brood/mutate/internal/ring"
	"brood/mutate/template"
)

// What package mark needs to know of Redcode.

// Holds adds to the numbers that must hold in any core: small counts, imps' steps, and small amounts that are added to
// something, such as the lines of a booted part. The gap between the cells that a scanner compares is free.
func (s *genetics) Holds(w, varied engine.Warrior, l template.Literal) bool {
	if l.IsMode {
		return s.modeHolds(w, varied)
	}
	const small = 24
	number, changes := l.Value, s.Changes(w, varied)
	isNoCount := func(c ring.Change[instruction]) bool {
		return c.Instruction.Op != redcode.DJN || c.Side == 0 || c.Instruction.Modes[1] != redcode.Immediate
	}
	isNoGap := func(c ring.Change[instruction]) bool {
		return c.Instruction.Op != redcode.DAT && !compares(c.Instruction)
	}
	isFixed := !slices.ContainsFunc(changes, isNoCount) || l.Term && slices.ContainsFunc(changes, isNoGap)
	isNoStep := func(c ring.Change[instruction]) bool { return !s.isAdded(w, c.Line) }
	mayBeStep := l.Equ != "" && changes != nil && !slices.ContainsFunc(changes, isNoStep) // even if, as an offset, it would lie within the code
	if s.Language.Holds(w, varied, l) && !mayBeStep || max(number, -number) <= small && isFixed {
		return true
	}
	if len(changes) == 1 && s.isInQuickscan(w, changes[0].Line) { // One place among many matters too little for trials to tell.
		return true
	}
	// A launcher may add a step and one more, and a bomb against imps has one step and two.
	return slices.ContainsFunc(s.impStepsOf(w), func(step int) bool {
		return slices.ContainsFunc([]int{step, -step, 2 * step, -2 * step}, func(n int) bool {
			apart := s.Nearest(number - n)
			return max(apart, -apart) <= 1
		})
	})
}

// isAdded reports whether a line is a DAT that an ADD or a SUB takes its amounts from.
func (s *genetics) isAdded(w engine.Warrior, line int) bool {
	code, _ := s.Read(w)
	for at, in := range code {
		if (in.Op == redcode.ADD || in.Op == redcode.SUB) && in.Modes[0] == redcode.Direct && s.Wrap(at+in.Fields[0]) == line {
			return code[line].Op == redcode.DAT
		}
	}
	return false
}

// modeHolds frees only the modes that decide how a warrior attacks. Others steer it, or matter little.
func (s *genetics) modeHolds(w, varied engine.Warrior) bool {
	code, _ := s.Read(w)
	others, _ := s.Read(varied)
	for line := range min(len(code), len(others)) {
		for side, mode := range others[line].Modes {
			if mode != code[line].Modes[side] && !s.mayAttackWith(code, line, side, mode) {
				return true
			}
		}
	}
	return false
}

// mayAttackWith reports whether an operand is a bomb's, or one with which a MOV or a DJN's stream reaches out of the code, and still is with another mode.
func (s *genetics) mayAttackWith(code []instruction, line, side int, mode redcode.Mode) bool {
	const margin = 8 // lines, within which a pointer may be the warrior's own
	in := code[line]
	target := line + s.Nearest(in.Fields[side])
	isFar := target < -margin || target >= len(code)+margin
	switch {
	case in.Op == redcode.DAT:
		return walks(in.Modes[side]) && walks(mode)
	case side == 0:
		return isFar && in.Op == redcode.MOV
	}
	return isFar && (in.Op == redcode.MOV || in.Op == redcode.DJN) && in.Modes[1] != redcode.Immediate && walks(mode)
}

// walks reports whether a mode moves its pointer on.
func walks(mode redcode.Mode) bool {
	return slices.Contains([]redcode.Mode{redcode.PredecrementA, redcode.PredecrementB, redcode.PostincrementA, redcode.PostincrementB}, mode)
}

// fewestScans is the comparisons that make a quickscan.
const fewestScans = 4

func (s *genetics) isInQuickscan(w engine.Warrior, line int) bool {
	const reach = 2 * fewestScans
	code, _ := s.Read(w)
	return compares(code[line]) && scans(code[max(line-reach, 0):min(line+reach, len(code))]) >= fewestScans
}

func scans(code []instruction) (n int) {
	for _, in := range code {
		if compares(in) {
			n++
		}
	}
	return n
}

// impStepsOf lists those of a warrior's own imps, and the commonest.
func (s *genetics) impStepsOf(w engine.Warrior) []int {
	const mostPoints = 40
	code, _ := s.Read(w)
	steps := impSteps(s.rules.Core)[:1]
	for _, in := range code {
		step := in.Fields[1]
		if in.Modes[1] == redcode.IndirectA && step == 0 {
			step = in.Fields[0]
		}
		copiesItself := in.Op == redcode.MOV && in.Modifier == redcode.I && (in.Modes[0] == redcode.Immediate || in.Fields[0] == 0)
		for points := 2; points <= mostPoints && copiesItself; points++ {
			if s.Wrap(points*step) == 1 {
				steps = append(steps, step)
			}
		}
	}
	return steps
}

// Opening returns, for a warrior that may have a quickscan, a game too short for anything else to win, and a long and harmless opponent.
func (s *genetics) Opening(w engine.Warrior) (engine.Game, engine.Warrior, bool) {
	code, _ := s.Read(w)
	rules := s.rules
	rules.Cycles = max(rules.Length, 60)
	short, err := redcode.New(rules)
	if err != nil || scans(code) < fewestScans {
		return nil, nil, false
	}
	var target strings.Builder // Each line differs from the others, and leads to the next.
	for line := range rules.Length {
		fmt.Fprintf(&target, "jmp %d, %d\n", (line+1)%rules.Length-line, line+1)
	}
	harmless, err := short.Assemble(target.String())
	return short, harmless, err == nil
}

func compares(in instruction) bool {
	return in.Op == redcode.CMP || in.Op == redcode.SEQ || in.Op == redcode.SNE
}
