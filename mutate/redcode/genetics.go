// Package redcode holds the operators that breed Core War warriors.
package redcode

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"brood/engine"
	"brood/engine/redcode"
	"brood/mutate"
	"brood/mutate/internal/ring"
)

type (
	instruction = redcode.Instruction
	genome      = ring.Genome[instruction]
	edit        = ring.Edit[instruction]
)

type genetics struct {
	*ring.Language[instruction]
	rules redcode.Rules
}

// New returns the genetics of the game's warriors. A child has no PIN.
func New(game *redcode.Game) mutate.Genetics {
	s := &genetics{rules: game.Rules()}
	s.Language = &ring.Language[instruction]{
		Ring: s.rules.Ring,
		Read: func(w engine.Warrior) ([]instruction, int) { return w.(*redcode.Warrior).Code() },
		Write: func(code []instruction, entry int) (engine.Warrior, bool) {
			for i := range code {
				if s.rules.ICWS88 {
					code[i].Modifier = code[i].Standard()
				}
			}
			w, err := game.NewWarrior(code, entry)
			return w, err == nil
		},
		Fields: func(in *instruction) []int { return in.Fields[:] },
		Form: func(in instruction, side int) (int, int, bool) {
			return int(in.Op), int(in.Modes[side]), in.Modes[side] != redcode.Immediate
		},
		Plain: func(in *instruction, side int) { in.Modes[side], in.Fields[side] = redcode.Direct, 0 },
		Draw:  s.randomInstruction, Edits: s.edits(), Token: token, Variants: s.variants,
	}
	return s
}

func (s *genetics) Misfit(w engine.Warrior) error {
	switch code, entry := s.Read(w); {
	case entry >= len(code):
		return errors.New("it begins outside its own code")
	case !s.rules.PSpace && slices.ContainsFunc(code, func(in instruction) bool { return in.Op >= redcode.LDP }):
		return fmt.Errorf("it has LDP or STP, which %s does not breed", s.rules.Hill)
	}
	return nil
}

// token finds an opcode, a modifier, a mode or a field.
var token = regexp.MustCompile(`[a-z]+|-?\d+|[$#@<>*{}]`)

func (s *genetics) variants(instruction) (all []func(*instruction, int)) {
	all = append(all, func(in *instruction, n int) { in.Op = []redcode.Opcode{redcode.DAT, redcode.ADD, redcode.SPL}[n] })
	if !s.rules.ICWS88 {
		all = append(all, func(in *instruction, n int) { in.Modifier = []redcode.Modifier{redcode.A, redcode.B, redcode.I}[n] })
	}
	for side := range 2 {
		all = append(all, func(in *instruction, n int) {
			in.Modes[side] = []redcode.Mode{redcode.Direct, redcode.Immediate, redcode.PredecrementB}[n]
		}, s.Shifts(side))
	}
	return all
}
