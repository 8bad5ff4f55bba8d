package evolve

import (
	"flag"
	"fmt"
	"hash/crc32"
	"os"
	"slices"
	"strings"
	"testing"
)

var record = flag.Bool("record", false, "record the histories again, after a change that is meant to alter the search")

// spell gives a line for a generation. Its checksum covers every member.
func spell(g *Generation) string {
	members := crc32.NewIEEE()
	for _, m := range slices.Concat(g.Population, g.League) {
		_, _ = fmt.Fprintln(members, m.ID, m.Parents, m.Operators, m.Tally, m.Warrior)
	}
	for _, o := range g.Operators {
		_, _ = fmt.Fprintln(members, o.Name, o.Tried, o.Kept, o.Alone, o.Neutral, o.Fatal, o.Better)
	}
	s := g.Stats
	return fmt.Sprintf("%d #%d best %.2f mean %.2f holdout %.2f battles %d hall %d members %08x\n",
		s.Generation, s.Champion, s.Best, s.Mean, *s.Holdout, s.Battles, len(g.League), members.Sum32())
}

// A change that only reshapes the code leaves these histories as they are. They are long
// enough for restarts of every kind, and for a league.
func TestRecordedHistories(t *testing.T) {
	vna := problem(bomber, hopper)
	vna.Holdout = problem(sitter).Hill
	nano, tiny := redcodeProblem("nano", 800, "mov 2, <-1\njmp -1", "mov 0, 1"), redcodeProblem("tiny", 400, "mov 2, <-1\njmp -1", "mov 0, 1")
	nano.Hill, nano.Holdout, tiny.Hill, tiny.Holdout = nano.Hill[:1], nano.Hill[1:], tiny.Hill[:1], tiny.Hill[1:]
	for name, p := range map[string]Problem{"vna": vna, "nano": nano, "tiny": tiny} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if testing.Short() {
				t.Skip("the histories are long")
			}
			settings := small(7)
			settings.Coevolve, settings.Children = true, 3
			breeder := must(New(p, settings, 0))
			breeder.terrain.Patience = 100
			var got strings.Builder
			for g := must(breeder.Found(t.Context(), nil)); g.Stats.Generation <= 40; g = must(breeder.Next(t.Context(), g)) {
				if g.Stats.Generation%10 == 0 {
					got.WriteString(spell(g))
				}
			}
			path := "testdata/history-" + name + ".txt"
			if *record {
				must(0, os.WriteFile(path, []byte(got.String()), 0o666))
			}
			if got.String() != string(must(os.ReadFile(path))) {
				t.Errorf("the history is not that of %s, but\n%s", path, &got)
			}
		})
	}
}
