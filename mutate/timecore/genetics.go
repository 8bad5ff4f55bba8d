// Package timecore holds the operators that breed TimeCoreWar warriors.
package timecore

import (
	"regexp"
	"slices"

	"brood/engine"
	"brood/engine/timecore"
	"brood/mutate"
	"brood/mutate/internal/ring"
)

type (
	instruction = timecore.Instruction
	genome      = ring.Genome[instruction]
)

type genetics struct {
	*ring.Language[instruction]
	game *timecore.Game
}

// New returns the genetics of the game's warriors.
func New(game *timecore.Game) mutate.Genetics {
	s := &genetics{game: game}
	s.Language = &ring.Language[instruction]{
		Ring: game.Rules(),
		Read: func(w engine.Warrior) ([]instruction, int) { return w.(*timecore.Warrior).Code(), 0 },
		Write: func(code []instruction, _ int) (engine.Warrior, bool) {
			for i, in := range code {
				code[i] = s.tidied(in)
			}
			w, err := game.NewWarrior(code)
			return w, err == nil
		},
		Fields: func(in *instruction) []int { return in.Fields[:in.Op.Operands()] },
		Form: func(in instruction, side int) (int, int, bool) {
			return int(in.Op), map[bool]int{true: 1}[in.Indirect[side]], in.Op != timecore.Data
		},
		Signed: func(in instruction) bool { return in.Op == timecore.Data },
		Plain:  func(in *instruction, side int) { in.Indirect[side], in.Fields[side] = false, 0 },
		Draw:   randomInstruction, Token: token, Variants: s.variants,
		Edits: slices.Concat(ring.FieldEdits[instruction](), ring.LineEdits[instruction](), ring.RunEdits[instruction](), edits),
	}
	return s
}

// tidied makes an instruction legal after its opcode has changed.
func (s *genetics) tidied(in instruction) instruction {
	tidy := instruction{Op: in.Op}
	for side := range in.Op.Operands() {
		if tidy.Fields[side] = in.Fields[side]; in.Op != timecore.Data {
			tidy.Indirect[side], tidy.Fields[side] = in.Indirect[side], s.Wrap(in.Fields[side])
		}
	}
	return tidy
}

func (*genetics) Misfit(engine.Warrior) error { return nil }

func (*genetics) Traits() []mutate.Trait {
	return []mutate.Trait{
		{Name: "copies", Levels: ring.Counts()}, {Name: "tests", Levels: ring.Counts()},
		{Name: "travels", Levels: []string{"no", "to the past", "to the future", "both ways"}},
	}
}

func (s *genetics) Kind(w engine.Warrior) []int {
	code, _ := s.Read(w)
	var copies, tests, travels int
	for _, in := range code {
		if in.Op == timecore.Cp || in.Op == timecore.Cpt {
			copies++
		} else if timecore.If <= in.Op && in.Op <= timecore.JmpIfGreater {
			tests++
		}
	}
	if slices.ContainsFunc(code, func(in instruction) bool { return in.Op == timecore.Back || in.Op == timecore.Cpt }) {
		travels = s.travels(w)
	}
	return []int{ring.Count(copies), ring.Count(tests), travels}
}

// travels watches a warrior's first steps alone, since most trips are refused, or never reached.
func (s *genetics) travels(w engine.Warrior) (level int) {
	left := 600
	battle, _ := s.game.Load(1, w) // One warrior always fits.
	battle.Play(func(step engine.Step) bool {
		if trip := step.Trip; trip != nil && trip.Rewinds() {
			level |= 1
		} else if trip != nil && !trip.Arrives {
			level |= 2
		}
		left--
		return left > 0
	})
	return level
}

// token finds an opcode or an operand.
var token = regexp.MustCompile(`[A-Za-z]+|@?-?\d+`)

func (s *genetics) variants(of instruction) (all []func(*instruction, int)) {
	alike := map[int][]timecore.Opcode{
		1: {timecore.Function, timecore.Goto, timecore.Rand}, 2: {timecore.Cp, timecore.Call, timecore.CountThreads},
		3: {timecore.Add, timecore.IfDat, timecore.JmpIfEqu},
	}[of.Op.Operands()]
	all = append(all, func(in *instruction, n int) { in.Op = alike[n] })
	for side := range of.Op.Operands() {
		all = append(all, s.Shifts(side))
	}
	return all
}
