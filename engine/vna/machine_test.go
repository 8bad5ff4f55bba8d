package vna

import (
	"flag"
	"testing"

	"brood/engine"
)

var fastBattles = flag.Int("fast-battles", 40_000, "battles to compare between the two engines")

// agree compares each sampled battle of p1 against p2, and returns their number.
func agree(t *testing.T, m *machine, p1, p2 *Warrior, sample engine.Sample) (battles int) {
	t.Helper()
	var chosen startSet
	for i := range sample.Battles(starts) {
		chosen.add(i)
	}
	winners := m.seating(p1, p2, chosen)
	for i := range chosen.all {
		if want := m.game.load(p1, p2, FirstStart+i).play(nil); !winners[want.Winner].has(i) {
			t.Fatalf("start %d, fill %q, %d rounds, emulator %v: the fast engine disagrees with %+v\n%s\nagainst\n%s",
				FirstStart+i, m.game.fill, m.game.rounds, m.game.emulator, want, p1, p2)
		}
		battles++
	}
	if got := winners[0].count() + winners[1].count() + winners[2].count(); got != battles {
		t.Fatalf("%d results for %d battles", got, battles)
	}
	return battles
}

func TestEnginesAgree(t *testing.T) {
	for half := range uint64(2) {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			g := newGenerator(t, uint64(*fastBattles)+half)
			m := mustGame(t, Rules{}).NewMachine().(*machine)
			for battles := 0; battles < *fastBattles/2; {
				m.inGo = g.IntN(3) == 0
				m.switchTo(mustGame(t, g.rules()))
				for w := g.warrior(); g.IntN(8) > 0; { // A machine remembers warriors between matches.
					sample := engine.Sample{First: g.IntN(starts), Count: pick(g, 1, 4, 4, 16, 16, 40, starts)}
					battles += agree(t, m, w, g.warrior(), sample) + agree(t, m, g.warrior(), w, sample)
				}
			}
		})
	}
}

func TestEdgeCasesAgainstASitter(t *testing.T) {
	for _, fill := range []string{"x", "1"} {
		m, sitter := mustGame(t, Rules{Fill: fill}).NewMachine().(*machine), mustParse(t, "0")
		for _, w := range edgeCases(t) {
			agree(t, m, w.(*Warrior), sitter, engine.Sample{Count: 5})
			agree(t, m, sitter, w.(*Warrior), engine.Sample{Count: 5})
		}
	}
}

// A battle must come out right whichever round is its last.
func TestEveryRoundLimit(t *testing.T) {
	m := mustGame(t, Rules{}).NewMachine().(*machine)
	for rounds := 1; rounds <= 140; rounds++ {
		m.switchTo(mustGame(t, Rules{Rounds: rounds}))
		agree(t, m, mustParse(t, bomber), mustParse(t, "0"), engine.Sample{})
		agree(t, m, mustParse(t, "0 -1 -1 !"), mustParse(t, bomber), engine.Sample{})
	}
}

func TestANewLineEveryRoundFitsTheTable(t *testing.T) {
	m := mustGame(t, Rules{Rounds: 100_000}).NewMachine().(*machine)
	counter := mustParse(t, "a inc(a)\n2 9 1\na 20000 5 5 -2\nA A")
	agree(t, m, counter, mustParse(t, "0"), engine.Sample{Count: 6})
	if !m.full || len(m.entries) > maxTableLines || len(m.copies) > 2*maxTableLines {
		t.Errorf("the table holds %d lines and %d copies; full: %v", len(m.entries), len(m.copies), m.full)
	}
	agree(t, m, mustParse(t, bomber), mustParse(t, "0"), engine.Sample{Count: 6})
}

func TestWarmMatchesDoNotAllocate(t *testing.T) {
	// The count is the whole process's, in which the runtime now and then allocates for itself. A mean of
	// several runs is rounded down, which leaves only what every run allocates.
	const runs = 10
	m, gauntlet := mustGame(t, Rules{}).NewMachine(), warriorsIn(t, "gauntlet")
	if allocs := testing.AllocsPerRun(runs, func() { roundRobin(m, gauntlet, gauntlet) }); allocs != 0 {
		t.Errorf("%v allocations in each round robin", allocs)
	}
}

func FuzzEnginesAgree(f *testing.F) {
	corpus := edgeCases(f)
	for i, w := range corpus {
		f.Add(w.String(), corpus[(i*7+1)%len(corpus)].String(), "x", uint16(400), i%3 == 0)
	}
	m := mustGame(f, Rules{}).NewMachine().(*machine)
	f.Fuzz(func(t *testing.T, a, b, fill string, rounds uint16, emulator bool) {
		p1, err1 := parseWarrior(a)
		p2, err2 := parseWarrior(b)
		g, err := New(Rules{Emulator: emulator, Fill: fill, Rounds: int(rounds % 1000)})
		if err1 != nil || err2 != nil || err != nil {
			t.Skip("not a battle")
		}
		m.switchTo(g)
		agree(t, m, p1, p2, engine.Sample{First: int(rounds), Count: 16})
	})
}
