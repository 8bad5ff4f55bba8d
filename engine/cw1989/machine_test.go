package cw1989

import (
	"math/rand/v2"
	"slices"
	"testing"

	"brood/engine"
)

func randomWarrior(t *testing.T, g *Game, rng *rand.Rand) *Warrior {
	t.Helper()
	code := make([]Instruction, 1+rng.IntN(g.rules.Length))
	for i := range code {
		in := &code[i]
		in.Op = []Opcode{Opcode(rng.IntN(len(opcodes))), MOV, SPL, JMP}[rng.IntN(4)]
		for side := 2 - in.Op.Operands(); side < 2; side++ {
			in.Modes[side], in.Fields[side] = []Mode{Immediate, Direct, Direct, Direct, Indirect, Indirect}[rng.IntN(6)], g.rules.Wrap(rng.IntN(11)-5)
		}
	}
	w, err := g.NewWarrior(code, rng.IntN(len(code)))
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func TestTheMachineAgreesWithTheDefinition(t *testing.T) {
	rng, winners := rand.New(rand.NewPCG(1, 2)), [3]int{}
	for _, processes := range []int{1, 3, 50} {
		g, _ := New(engine.Ring{Core: 41, Cycles: 100 + processes, Processes: processes, Length: 8, Distance: 8, Placements: 2})
		m, plain := g.NewMachine().(*machine), &battle{Game: g}
		for range 20_000 {
			players, start := [2]*Warrior{randomWarrior(t, g, rng), randomWarrior(t, g, rng)}, 8+rng.IntN(26)
			m.load(players, start)
			plain.load(players, start)
			got, want := m.winner(), plain.Play(nil).Winner
			if got != want || !slices.Equal(m.core[:41], plain.core[:41]) {
				t.Fatalf("%q at %d: the winner is %d, not %d, or the cores differ", players, start, got, want)
			}
			winners[got]++
		}
	}
	if slices.Min(winners[:]) < 1000 {
		t.Errorf("the battles end too much alike: %v", winners)
	}
}
