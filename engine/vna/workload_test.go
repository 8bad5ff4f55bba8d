package vna

import (
	"testing"

	"brood/engine"
)

func roundRobin(m engine.Machine, warriors, opponents []engine.Warrior) (total engine.Tally) {
	for _, w := range warriors {
		for _, o := range opponents {
			total = engine.Sum(total, m.Match(w, o, engine.Sample{}))
		}
	}
	return total
}

func TestWorkloadTotals(t *testing.T) {
	got := roundRobin(mustGame(t, Rules{}).NewMachine(), warriorsIn(t, "mutants"), warriorsIn(t, "gauntlet"))
	if want := (engine.Tally{Wins: 276_913, Draws: 173_956, Losses: 681_691}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func BenchmarkMatches(b *testing.B) {
	gauntlet := warriorsIn(b, "gauntlet")
	for _, folder := range []string{"mutants", "champions", "children"} {
		warriors := warriorsIn(b, folder)
		for _, c := range []struct {
			name  string
			rules Rules
		}{{"written", Rules{}}, {"fill-1", Rules{Fill: "1"}}, {"emulator", Rules{Emulator: true}}} {
			b.Run(folder+"/"+c.name, func(b *testing.B) {
				battles := 0
				for b.Loop() {
					battles += roundRobin(mustGame(b, c.rules).NewMachine(), warriors, gauntlet).Battles()
				}
				b.ReportMetric(float64(battles)/b.Elapsed().Seconds(), "battles/s")
			})
		}
	}
}
