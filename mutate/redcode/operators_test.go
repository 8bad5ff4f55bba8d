package redcode

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"brood/engine"
	"brood/engine/redcode"
	"brood/mutate"
	"brood/mutate/internal/mutatetest"
)

func species(t *testing.T, hill string) (*genetics, func(string) engine.Warrior) {
	t.Helper()
	rules, _ := redcode.Hill(hill)
	game, err := redcode.New(rules)
	if err != nil {
		t.Fatal(err)
	}
	return New(game).(*genetics), func(text string) engine.Warrior { return mutatetest.Parse(t, game, text) }
}

// shows has, for each operator, a child that it can make in nano, and one that it must not.
var shows = map[string]mutatetest.Example{
	"nudge-field":     {Parent: "mov 0, 1", Child: "mov -1, 1", Never: "mov 0, 30"},
	"redraw-field":    {Parent: "mov 0, 1", Child: "mov 0, 30", Never: "mov 1, 30"},
	"step-field":      {Parent: "mov 0, 1", Child: "mov 0, 27", Never: "mov 27, 27"},
	"aim-field":       {Parent: "jmp 30 / jmp 30", Child: "jmp 30 / jmp -1", Never: "jmp 30 / jmp 9"},
	"change-opcode":   {Parent: "mov 0, 1", Child: "sne.i 0, 1", Never: "ldp.i 0, 1"},
	"change-modifier": {Parent: "mov 0, 1", Child: "mov.x 0, 1", Never: "add.x 0, 1"},
	"change-mode":     {Parent: "mov 0, 1", Child: "mov 0, }1", Never: "mov <0, }1"},
	"swap-operands":   {Parent: "mov <2, 1", Child: "mov 1, <2", Never: "mov <1, 2"},
	"move-entry":      {Parent: "dat 0 / jmp 0", Child: "dat 0 / jmp 0 / end 1", Never: "dat 0 / jmp 0 / end 2"},
	"replace-line":    {Parent: "dat 9", Child: "spl 0", Never: "dat 9 / mov 0, 1"},
	"insert-line":     {Parent: "spl 0 / jmp -1", Child: "spl 0 / mov -1, -1 / jmp -2", Never: "spl 0 / mov -1, -1 / jmp -1"},
	"delete-line":     {Parent: "add #2, 2 / nop 0 / jmp -2", Child: "add #2, 1 / jmp -1", Never: "add #2, 2 / jmp -2"},
	"duplicate-line":  {Parent: "mov 2, <30 / jmp -1 / dat 0", Child: "mov 3, <30 / mov 2, <30 / jmp -2 / dat 0", Never: "mov 2, <30 / mov 2, <30 / jmp -1 / dat 0"},
	"swap-lines":      {Parent: "jmp 2 / dat #1 / spl 0", Child: "jmp 1 / spl 0 / dat #1", Never: "jmp 2 / spl 0 / dat #1"},
	"move-together":   {Parent: "mov 9, 20 / jmp 19, 30", Child: "mov 9, 21 / jmp 20, 30", Never: "mov 9, 21 / jmp 19, 30"},
	"redraw-operand":  {Parent: "mov 0, 1", Child: "mov 0, >30", Never: "mov <0, >30"},
	"aim-pointer":     {Parent: "mov 9, 9 / dat 7, 7", Child: "mov 9, }1 / dat 30, 7", Never: "mov 9, }1 / dat 7, 30"},
	"trade-operands":  {Parent: "mov 9, <20 / mov >30, 5", Child: "mov 9, >31 / mov <19, 5", Never: "mov 9, >30 / mov <20, 5"},
	"close-loop":      {Parent: "spl 0 / mov 9, <20", Child: "spl 0 / jmp -1, <20", Never: "spl 0 / jmp -2, <20"},
	"add-silk":        {Parent: "spl 1 / jmp -1", Child: "spl 3 / spl @0, 9 / mov }-1, >-1 / jmp -3", Never: "spl 1 / spl @0, 9 / mov }-1, >-1 / jmp -1"},
	"repeat-lines":    {Parent: "spl 20 / mov -1, >-1", Child: "spl 20 / mov -1, >-1 / spl 31 / mov -1, >-1", Never: "spl 20 / mov -1, >-1 / spl 31 / mov 10, >10"},
	"cross-lines":     {Parent: "dat 1 / dat 2", Mate: "spl 7 / spl 8", Child: "dat 1 / spl 8", Never: "spl 8 / dat 2 / spl 7"},
	"cross-operands":  {Parent: "mov 1, 2 / dat 3", Mate: "mov <7, >8 / spl 9", Child: "mov 1, >8 / dat 3", Never: "mov 1, 2 / dat 9, #3"},
}

func TestWhatEachOperatorDoes(t *testing.T) {
	rules, _ := redcode.Hill("nano")
	rules.Length, rules.Distance = 10, 10
	game, _ := redcode.New(rules)
	mutatetest.Show(t, game, New(game), shows)
}

func TestChildrenAreLegalAndParentsStay(t *testing.T) {
	for seed, hill := range []string{"nano", "tiny", "94nop", "94", "88"} {
		s, parse := species(t, hill)
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		operators, family := s.Operators(), []engine.Warrior{s.Random(rng), s.Random(rng)}
		for i := range 1500 {
			parent, mate := family[len(family)-1], family[rng.IntN(len(family))]
			if i%100 == 0 {
				parent = s.Random(rng)
			}
			if rng.IntN(5) > 0 {
				mate = nil
			}
			family = append(family, mutate.Breed(rng, operators, parent, mate, 2).Warrior)
		}
		for _, w := range family { // The assembler refuses what the hill would.
			code, _ := w.(*redcode.Warrior).Code()
			if again, _ := parse(w.String()).(*redcode.Warrior).Code(); !slices.Equal(code, again) || s.Misfit(w) != nil || len(s.Kind(w)) != len(s.Traits()) {
				t.Fatalf("%s: %q is not what it prints, or does not fit", hill, w)
			}
		}
	}
}

func TestTokensAndSimplerWarriors(t *testing.T) {
	s, parse := species(t, "nano")
	w := parse("spl #-5, <9 / jmp -1")
	var texts, simpler []string
	for _, token := range s.Tokens(w) {
		texts = append(texts, w.String()[token.Start:token.End])
		for _, m := range token.Mutants {
			if !strings.HasPrefix(m.String(), w.String()[:token.Start]) || !strings.HasSuffix(m.String(), w.String()[token.End:]) {
				t.Errorf("the token at %d has the mutant %q", token.Start, m)
			}
		}
	}
	if got := strings.Join(texts, " "); got != "spl b # -5 < 9 jmp b $ -1 $ 0" {
		t.Errorf("the tokens are %s", got)
	}
	for _, other := range s.Simpler(w) {
		simpler = append(simpler, other.String())
	}
	if len(simpler) != 4 || !slices.Contains(simpler, "jmp.b $0, $0\nend 0") {
		t.Errorf("the simpler warriors are %q", simpler)
	}
}

func TestRivalsDifferLittle(t *testing.T) {
	s, parse := species(t, "nano")
	for other, rivals := range map[string]bool{"spl 2, 11 / mov 19, 32": true, "spl 0, 10 / mov 5, 30": true, "spl 0, <10 / mov 5, 30": false, "spl 0, 10": false} {
		if s.Rivals(parse("spl 0, 10 / mov 20, 30"), parse(other)) != rivals {
			t.Errorf("%q: rivals is not %v", other, rivals)
		}
	}
}

func TestLosingAPinIsNoEdit(t *testing.T) {
	s, parse := species(t, "nano")
	if simpler := s.Simpler(parse("jmp 0 / pin 3")); len(simpler) > 0 {
		t.Error("it counts as a variant")
	}
}

func TestOnlyEditsAddAnLDP(t *testing.T) {
	s, _ := species(t, "94")
	rng, operators, edited := rand.New(rand.NewPCG(1, 2)), s.Operators(), false
	for range 3000 {
		w := s.Random(rng)
		if strings.Contains(w.String(), "ldp") {
			t.Fatalf("%q is random", w)
		}
		edited = edited || strings.Contains(mutate.Breed(rng, operators, w, nil, 3).Warrior.String(), "ldp")
	}
	if !edited {
		t.Error("no edit added one")
	}
}
