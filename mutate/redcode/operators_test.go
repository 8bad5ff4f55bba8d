package redcode

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"brood/engine"
	"brood/engine/redcode"
	"brood/mutate"
)

func species(t *testing.T, rules redcode.Rules) (*genetics, func(string) engine.Warrior) {
	t.Helper()
	game, err := redcode.New(rules)
	if err != nil {
		t.Fatal(err)
	}
	return New(game).(*genetics), func(text string) engine.Warrior {
		e, err := game.Parse([]byte(strings.ReplaceAll(text, " / ", "\n")))
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		return e.Warrior
	}
}

// shows has, for each operator, a child that it can make in nano, and one that it must not.
var shows = map[string]struct{ parent, mate, child, never string }{
	"nudge-field":     {parent: "mov 0, 1", child: "mov -1, 1", never: "mov 0, 30"},
	"redraw-field":    {parent: "mov 0, 1", child: "mov 0, 30", never: "mov 1, 30"},
	"step-field":      {parent: "mov 0, 1", child: "mov 0, 27", never: "mov 27, 27"},
	"aim-field":       {parent: "jmp 30 / jmp 30", child: "jmp 30 / jmp -1", never: "jmp 30 / jmp 9"},
	"change-opcode":   {parent: "mov 0, 1", child: "sne.i 0, 1", never: "ldp.i 0, 1"},
	"change-modifier": {parent: "mov 0, 1", child: "mov.x 0, 1", never: "add.x 0, 1"},
	"change-mode":     {parent: "mov 0, 1", child: "mov 0, }1", never: "mov <0, }1"},
	"swap-operands":   {parent: "mov <2, 1", child: "mov 1, <2", never: "mov <1, 2"},
	"move-entry":      {parent: "dat 0 / jmp 0", child: "dat 0 / jmp 0 / end 1", never: "dat 0 / jmp 0 / end 2"},
	"replace-line":    {parent: "dat 9", child: "spl 0", never: "dat 9 / mov 0, 1"},
	"insert-line":     {parent: "spl 0 / jmp -1", child: "spl 0 / mov -1, -1 / jmp -2", never: "spl 0 / mov -1, -1 / jmp -1"},
	"delete-line":     {parent: "add #2, 2 / nop 0 / jmp -2", child: "add #2, 1 / jmp -1", never: "add #2, 2 / jmp -2"},
	"duplicate-line":  {parent: "mov 2, <30 / jmp -1 / dat 0", child: "mov 3, <30 / mov 2, <30 / jmp -2 / dat 0", never: "mov 2, <30 / mov 2, <30 / jmp -1 / dat 0"},
	"swap-lines":      {parent: "jmp 2 / dat #1 / spl 0", child: "jmp 1 / spl 0 / dat #1", never: "jmp 2 / spl 0 / dat #1"},
	"move-together":   {parent: "mov 9, 20 / jmp 19, 30", child: "mov 9, 21 / jmp 20, 30", never: "mov 9, 21 / jmp 19, 30"},
	"redraw-operand":  {parent: "mov 0, 1", child: "mov 0, >30", never: "mov <0, >30"},
	"aim-pointer":     {parent: "mov 9, 9 / dat 7, 7", child: "mov 9, }1 / dat 30, 7", never: "mov 9, }1 / dat 7, 30"},
	"trade-operands":  {parent: "mov 9, <20 / mov >30, 5", child: "mov 9, >31 / mov <19, 5", never: "mov 9, >30 / mov <20, 5"},
	"close-loop":      {parent: "spl 0 / mov 9, <20", child: "spl 0 / jmp -1, <20", never: "spl 0 / jmp -2, <20"},
	"add-silk":        {parent: "spl 1 / jmp -1", child: "spl 3 / spl @0, 9 / mov }-1, >-1 / jmp -3", never: "spl 1 / spl @0, 9 / mov }-1, >-1 / jmp -1"},
	"repeat-lines":    {parent: "spl 20 / mov -1, >-1", child: "spl 20 / mov -1, >-1 / spl 31 / mov -1, >-1", never: "spl 20 / mov -1, >-1 / spl 31 / mov 10, >10"},
	"cross-lines":     {parent: "dat 1 / dat 2", mate: "spl 7 / spl 8", child: "dat 1 / spl 8", never: "spl 8 / dat 2 / spl 7"},
	"cross-operands":  {parent: "mov 1, 2 / dat 3", mate: "mov <7, >8 / spl 9", child: "mov 1, >8 / dat 3", never: "mov 1, 2 / dat 9, #3"},
}

func TestWhatEachOperatorDoes(t *testing.T) {
	rules := redcode.Hills()[0]
	rules.Length, rules.Distance = 10, 10
	s, parse := species(t, rules)
	for _, op := range s.Operators() {
		show, ok := shows[op.Name]
		if !ok {
			t.Errorf("%s has no example", op.Name)
			continue
		}
		var mate engine.Warrior
		if op.Crosses {
			mate = parse(show.mate)
		}
		made, parent, rng := map[string]bool{}, parse(show.parent), rand.New(rand.NewPCG(1, 2))
		want := parse(show.child).String()
		for i := 0; i < 10_000 || i < 1_000_000 && !made[want]; i++ {
			if child, ok := op.Apply(rng, parent, mate); ok {
				made[child.String()] = true
			}
		}
		if can, must := made[want], !made[parse(show.never).String()]; !can || !must {
			t.Errorf("%s of %q: made %q: %v; avoided %q: %v", op.Name, show.parent, show.child, can, show.never, must)
		}
	}
}

func TestChildrenAreLegalAndParentsStay(t *testing.T) {
	for seed, rules := range redcode.Hills() {
		s, parse := species(t, rules)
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
				t.Fatalf("%s: %q is not what it prints, or does not fit", rules.Hill, w)
			}
		}
	}
}

func TestTokensAndSimplerWarriors(t *testing.T) {
	s, parse := species(t, redcode.Hills()[0])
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
	s, parse := species(t, redcode.Hills()[0])
	for other, rivals := range map[string]bool{"spl 2, 11 / mov 19, 32": true, "spl 0, 10 / mov 5, 30": true, "spl 0, <10 / mov 5, 30": false, "spl 0, 10": false} {
		if s.Rivals(parse("spl 0, 10 / mov 20, 30"), parse(other)) != rivals {
			t.Errorf("%q: rivals is not %v", other, rivals)
		}
	}
}

func TestLosingAPinIsNoEdit(t *testing.T) {
	s, parse := species(t, redcode.Hills()[0])
	if simpler := s.Simpler(parse("jmp 0 / pin 3")); len(simpler) > 0 {
		t.Error("it counts as a variant")
	}
}
