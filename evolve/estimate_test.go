package evolve

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/stat"

	"brood/engine"
	"brood/engine/redcode"
	mutateredcode "brood/mutate/redcode"
)

// withPooled returns a step whose population has had those tallies.
func withPooled(t *testing.T, tallies ...engine.Tally) *step {
	return stepAfter(t, problem(bomber, hopper, sitter), small(1), &Generation{State: json.RawMessage("{}"), Population: []*Member{{Training: tallies}}})
}

func TestBattlesGoToTheOpponentsThatTellCandidatesApart(t *testing.T) {
	s := withPooled(t, engine.Tally{Wins: 500, Losses: 500}, engine.Tally{Draws: 1000}, engine.Tally{Wins: 250, Draws: 500, Losses: 250})
	// The spreads are 150, about 0 and 109, and the costs 0.4, 1.4 and 0.9. The second gets the least that any does.
	for d, wants := range map[*draw][]int{newDraw(s, 10_000): {599, 111, 290}, newScreening(s, 10_000): {788, 27, 185}} {
		matches := d.matches(1000)
		for opponent, want := range wants {
			if got := matches[opponent].Sample.Count; got < want-3 || got > want+3 {
				t.Errorf("opponent %d gets %d battles, want %d", opponent, got, want)
			}
		}
	}
}

func TestAnEstimateAllowsForEasyOpponents(t *testing.T) {
	s := withPooled(t, engine.Tally{Wins: 10}, engine.Tally{Losses: 10}, engine.Tally{Losses: 10})
	if got := s.estimate([]engine.Tally{{Wins: 9, Losses: 1}, {}, {}}); math.Abs(got-70) > 1e-9 {
		t.Errorf("30 points below a population that scores 100 gives %v", got)
	}
}

func TestTheStandardErrorIsTheSpreadOfEstimates(t *testing.T) {
	s, rng := withPooled(t), rand.New(rand.NewPCG(1, 2))
	var estimates, errors []float64
	for range 1000 {
		tallies := make([]engine.Tally, 3)
		for opponent, battles := range []int{30, 100, 300} {
			for range battles {
				if rng.Float64() < []float64{0.5, 0.1, 0.95}[opponent] {
					tallies[opponent].Wins++
				} else {
					tallies[opponent].Losses++
				}
			}
		}
		estimates, errors = append(estimates, s.estimate(tallies)), append(errors, s.standardError(tallies))
	}
	if claimed, spread := stat.Mean(errors, nil), stat.StdDev(estimates, nil); math.Abs(claimed/spread-1) > 0.08 {
		t.Errorf("the standard error is %.2f, and the spread %.2f", claimed, spread)
	}
}

func TestALuckyMemberMustWinATitleMatch(t *testing.T) {
	rules := must(redcode.Hill("tiny"))
	rules.Cycles = 2000
	game := must(redcode.New(rules))
	parse := func(text string) engine.Warrior { return must(game.Parse([]byte(text))).Warrior }
	p := Problem{Game: game, Genetics: mutateredcode.New(game), Hill: []engine.Warrior{parse("jmp 0")}}
	strong, weak := parse("mov 2, <-1\njmp -1"), parse("jmp 0, 1")
	for _, c := range []struct {
		holder, challenger engine.Warrior
		want               uint64
	}{{strong, weak, 1}, {weak, strong, 2}} {
		holder := &Member{Entrant: engine.Entrant{Warrior: c.holder}, ID: 1, Fitness: 150, Estimated: true, Training: make([]engine.Tally, 1)}
		challenger := &Member{Entrant: engine.Entrant{Warrior: c.challenger}, ID: 2, Fitness: 299, Estimated: true, Training: make([]engine.Tally, 1)}
		s := stepAfter(t, p, small(1), &Generation{Stats: Stats{Champion: 1}, Population: []*Member{holder, challenger}})
		must(0, s.crown(t.Context(), 0))
		if got := s.next.Champion(); got.ID != c.want || got.Estimated || got.Score < 200 || (s.next.LastGain == 1) != (c.want == 2) {
			t.Errorf("the champion is #%d with %.1f, want #%d", got.ID, got.Score, c.want)
		}
	}
}
