package main

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"brood/cmd/brood/internal/replay"
	"brood/engine"
	"brood/mutate"
)

// What the breeder, the store, the workbench and the cluster rely on, in every game.

// family is the built-in hill, random warriors, and their descendants.
func family(t *testing.T, g *game, n int) []engine.Warrior {
	t.Helper()
	hill, err := g.builtInHill()
	if err != nil || len(hill) < 8 {
		t.Fatalf("the built-in hill has %d warriors: %v", len(hill), err)
	}
	all := slices.DeleteFunc(engine.Warriors(hill), func(w engine.Warrior) bool { return g.genetics.Misfit(w) != nil })
	rng, operators := rand.New(rand.NewPCG(1, 2)), g.genetics.Operators()
	for i := range n {
		parent, mate := all[rng.IntN(len(all))], all[rng.IntN(len(all))]
		if i%5 > 0 {
			mate = nil
		}
		if i%7 == 0 {
			all = append(all, g.genetics.Random(rng))
		} else {
			all = append(all, mutate.Breed(rng, operators, parent, mate, 2).Warrior)
		}
	}
	return all
}

func forEachGame(t *testing.T, test func(t *testing.T, g *game)) {
	if testing.Short() {
		t.Skip("the contract is long, and has no concurrency of its own")
	}
	for _, row := range games {
		t.Run(row.name, func(t *testing.T) {
			t.Parallel()
			chosen := options{}
			for _, o := range row.options {
				if brief, ok := map[string]string{"cycles": "600", "rounds": "200", "placements": "12"}[o.name]; ok {
					chosen[o.name] = brief
				}
			}
			g, err := openGame(row.name, chosen)
			if err != nil {
				t.Fatal(err)
			}
			test(t, g)
		})
	}
}

func TestEveryChildReadsBackAndHasAKind(t *testing.T) {
	forEachGame(t, func(t *testing.T, g *game) {
		traits, twin := g.genetics.Traits(), family(t, g, 600)
		for i, w := range family(t, g, 600) {
			for _, text := range []string{w.String(), g.Format(engine.Entrant{Name: "a; b", Notes: []string{"c"}, Warrior: w})} {
				if e, err := g.Parse([]byte(text)); err != nil || e.Warrior.String() != w.String() || e.Warrior.Size() != w.Size() {
					t.Fatalf("%q does not read back: %v", text, err)
				}
			}
			kind := g.genetics.Kind(w)
			fits := len(kind) == len(traits) && len(traits) >= 2 && g.genetics.Misfit(w) == nil && g.genetics.Rivals(w, w)
			for i := 0; fits && i < len(kind); i++ {
				fits = 0 <= kind[i] && kind[i] < len(traits[i].Levels)
			}
			if !fits || twin[i].String() != w.String() {
				t.Fatalf("%q, of kind %v, does not fit, or comes out otherwise a second time", w, kind)
			}
		}
	})
}

func TestEveryOperatorChangesOnlyItsCopy(t *testing.T) {
	forEachGame(t, func(t *testing.T, g *game) {
		all, rng := family(t, g, 200), rand.New(rand.NewPCG(3, 4))
		for _, op := range g.genetics.Operators() {
			applied := 0
			for _, parent := range all {
				var mate engine.Warrior
				if op.Crosses {
					mate = all[rng.IntN(len(all))]
				}
				seed := rng.Uint64()
				child, ok := op.Apply(rand.New(rand.NewPCG(seed, 0)), parent, mate)
				if !ok {
					continue
				}
				applied++
				if again, ok := op.Apply(rand.New(rand.NewPCG(seed, 0)), parent, mate); !ok || again.String() != child.String() || child.String() == parent.String() {
					t.Fatalf("%s makes %q of %q, and then %q", op.Name, child, parent, again)
				}
			}
			if applied == 0 && g.row.name+" "+op.Name != "88 change-modifier" {
				t.Errorf("%s never applies", op.Name)
			}
		}
	})
}

func TestTokensAndSimplerWarriorsInEveryGame(t *testing.T) {
	forEachGame(t, func(t *testing.T, g *game) {
		all := family(t, g, 100)
		for _, w := range all[len(all)-30:] {
			end := 0
			for _, token := range g.genetics.Tokens(w) {
				if token.Start < end || token.End <= token.Start || strings.ContainsAny(w.String()[token.Start:token.End], " \n") {
					t.Fatalf("%q has a token from %d to %d", w, token.Start, token.End)
				}
				end = token.End
			}
			for _, other := range g.genetics.Simpler(w) {
				if other.Size() > w.Size() || other.Size() == w.Size() && len(other.String()) >= len(w.String()) {
					t.Fatalf("%q is not simpler than %q", other, w)
				}
			}
		}
	})
}

func TestMachinesAndTapesAgreeWithBattles(t *testing.T) {
	forEachGame(t, func(t *testing.T, g *game) {
		all, starts, m, rng := family(t, g, 30), g.Starts(), g.NewMachine(), rand.New(rand.NewPCG(5, 6))
		all = slices.DeleteFunc(all, func(w engine.Warrior) bool { return strings.Contains(w.String(), "ldp") }) // Its battles depend on each other.
		for range 40 {
			pair, n := []engine.Entrant{{Warrior: all[rng.IntN(len(all))]}, {Warrior: all[rng.IntN(len(all))]}}, 2*len(starts)
			a, b, first := pair[0].Warrior, pair[1].Warrior, rng.IntN(n)
			one := m.Match(a, b, engine.Sample{First: first, Count: 1})
			if whole := m.Match(a, b, engine.Sample{}); whole.Battles() != n || whole != engine.Sum(one, m.Match(a, b, engine.Sample{First: first + 1, Count: n - 1})) {
				t.Fatalf("the samples of %q against %q do not add up", a, b)
			}
			number := slices.Collect(engine.Sample{First: first, Count: 1}.Battles(n))[0]
			seat := number / len(starts)
			tape, err := replay.Record(t.Context(), g, starts[number%len(starts)], []engine.Entrant{pair[seat], pair[1-seat]})
			if err != nil || tape.Outcome.Winner != one.Wins*(1+seat)+one.Losses*(2-seat) {
				t.Fatalf("%q against %q, battle %d: %+v, and in the match %+v", a, b, number, err, one)
			}
			// Each step runs the line that the earlier steps' writes have left there.
			battle, _ := g.Load(starts[number%len(starts)], pair[seat].Warrior, pair[1-seat].Warrior)
			moment := tape.Begin()
			battle.Play(func(s engine.Step) bool {
				if line := tape.Texts[moment.Cells[s.Address]]; line != s.Line && (s.Trip == nil || !s.Trip.Arrives) {
					t.Fatalf("%q against %q: step %d runs %q, where the tape has %q", a, b, moment.At, s.Line, line)
				}
				moment.Seek(moment.At + 1)
				return true
			})
		}
	})
}
