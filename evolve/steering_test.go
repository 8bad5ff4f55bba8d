package evolve

import (
	"slices"
	"testing"

	"brood/engine"
	"brood/evolve/climb"
	"brood/mutate/parts"
)

func TestAFloorIsClimbedTo(t *testing.T) {
	const floor = 170
	for _, coevolve := range []bool{false, true} {
		p, s := problem(sitter, bomber, hopper), small(1)
		p.Weights, s.Coevolve = []float64{1, 1, 0.001}, coevolve
		againstHopper := func() float64 {
			all := history(t, p, s, 2, 12)
			last := all[len(all)-1]
			if !slices.IsSortedFunc(last.Population[1:], func(a, b *Member) int { return int(min(a.Shortfall, 1e-9)*1e9 - min(b.Shortfall, 1e-9)*1e9) }) {
				t.Error("a member that is short ranks above one that is not")
			}
			return p.Game.NewMachine().Match(last.Champion().Warrior, p.Hill[2], engine.Sample{}).Score()
		}
		free := againstHopper()
		p.Floors = []climb.Floor{{Opponents: []int{2}, Score: floor}}
		if steered := againstHopper(); free >= floor || steered < floor {
			t.Errorf("with coevolve %v the champion scores %.1f, and with the floor %.1f", coevolve, free, steered)
		}
	}
}

func TestAPlayersWarriorKeepsItsShare(t *testing.T) {
	p, s := problem(sitter, bomber, hopper), small(1)
	s.Population = 4
	b := must(New(p, s, 2))
	g, own := must(b.Found(t.Context(), []engine.Entrant{{Name: "mine", Own: true, Warrior: parseVNA("x")}})), 0
	for range 30 {
		g = must(b.Next(t.Context(), g))
		for _, order := range g.Schedule.Pending[:generationJobs] {
			if g.Schedule.Lines[order.Line].Own {
				own++
			}
		}
		if !slices.ContainsFunc(g.Population, func(m *Member) bool { return len(m.Stock) > 0 }) {
			t.Fatalf("generation %d has no descendant of it", g.Stats.Generation)
		}
	}
	if own < 30 {
		t.Errorf("it has had %d of 120 jobs", own)
	}
}

func TestGoodStartsJoinTheFoundersUnlessThatIsRuledOut(t *testing.T) {
	p := redcodeProblem("tiny", 400, "mov 0, 1")
	starts := parts.Of(p.Genetics).Starts()
	for _, c := range []struct {
		without  []string
		initOnly bool
		join     bool
	}{{join: true}, {without: []string{"starts"}}, {without: []string{"parts"}}, {initOnly: true}} {
		s := small(1)
		s.Without, s.InitOnly = c.without, c.initOnly
		g := must(must(New(p, s, 2)).Found(t.Context(), []engine.Entrant{{Name: "imp", Warrior: p.Hill[0]}}))
		joined := slices.ContainsFunc(starts, func(w engine.Warrior) bool {
			return hasCode(g.Population, &Member{Entrant: engine.Entrant{Warrior: w}})
		})
		if joined != c.join {
			t.Errorf("%+v: joined is %v", c, joined)
		}
	}
}
