package evolve

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"sync/atomic"
	"testing"

	"brood/engine"
	"brood/engine/vna"
	"brood/mutate"
	mutatevna "brood/mutate/vna"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func problem(hill ...string) Problem {
	game := must(vna.New(vna.Rules{Rounds: 150}))
	p := Problem{Game: game, Genetics: must(mutatevna.New(game, 40))}
	for _, text := range hill {
		p.Hill = append(p.Hill, parseVNA(text))
	}
	return p
}

const bomber, hopper, sitter = "a sum(a,3)\n1 sum(a,16) -1\nx", "0 137 137", "9 100 0"

func small(seed uint64) Settings {
	s := Defaults()
	s.Seed, s.Population, s.Children = seed, 16, 4
	return s
}

// history breeds n generations after the founders. Its lines stall soon.
func history(t *testing.T, p Problem, s Settings, workers, n int) []*Generation {
	t.Helper()
	b := must(New(p, s, workers))
	b.terrain.Patience = 100
	all := []*Generation{must(b.Found(t.Context(), nil))}
	for i := range n {
		all = append(all, must(b.Next(t.Context(), all[i])))
	}
	for _, g := range all {
		g.Stats.Seconds = 0
	}
	return all
}

func TestOneSeedGivesOneHistory(t *testing.T) {
	for _, coevolve := range []bool{false, true} {
		p, s := problem(bomber, hopper), small(3)
		s.Coevolve = coevolve
		want := history(t, p, s, 1, 10)
		p.Holdout = problem(sitter).Hill // A holdout changes nothing but its own score.
		got := history(t, p, s, 7, 10)
		for _, g := range got {
			g.Stats.Holdout, g.Stats.HoldoutMargin, g.Holdout = nil, 0, HoldoutPlay{}
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("coevolve %v: the histories differ", coevolve)
		}
	}
}

func TestWhatEveryGenerationKeepsTo(t *testing.T) {
	for _, without := range append(Parts(), "") {
		p, s := problem(bomber, hopper), small(1)
		if s.Coevolve = without == "" || without == league; without != "" {
			s.Without = []string{without}
		}
		p.Weights = []float64{1, 3}
		machine, all, hasLeague := p.Game.NewMachine(), history(t, p, s, 2, 8), without == ""
		for i, g := range all {
			if len(g.Population) > s.Population+1 || !slices.Equal(g.Population[1:], ranked(g.Population[1:])) {
				t.Fatalf("without %q: generation %d is too large, or out of order", without, i)
			}
			if !hasLeague && i > 0 && g.Stats.Best < all[i-1].Stats.Best {
				t.Fatalf("without %q: generation %d lost the best", without, i)
			}
			if !hasLeague && i > 0 && (g.LastGain == i) != (g.Stats.Best > all[i-1].Stats.Best) {
				t.Fatalf("without %q: generation %d has its last gain in %d", without, i, g.LastGain)
			}
		}
		last := all[len(all)-1]
		for _, m := range last.Population { // Every score is of whole matches.
			first, second := machine.Match(m.Warrior, p.Hill[0], engine.Sample{}), machine.Match(m.Warrior, p.Hill[1], engine.Sample{})
			sum, weight := first.Score()+3*second.Score(), 4.0
			score := sum / weight
			for seat, opponent := range last.League {
				sum += last.LeagueWeights[seat] * machine.Match(m.Warrior, opponent.Warrior, engine.Sample{}).Score()
				weight += last.LeagueWeights[seat]
			}
			if m.Tally != engine.Sum(first, second) || math.Abs(m.Score-score)+math.Abs(m.Fitness-sum/weight) > 1e-9+2*m.Margin {
				t.Fatalf("without %q: #%d has score %v and fitness %v, want %v and %v", without, m.ID, m.Score, m.Fitness, score, sum/weight)
			}
		}
		if hasLeague == (len(last.League) == 0) {
			t.Errorf("without %q: the league has %d", without, len(last.League))
		}
	}
}

func TestBreedingEscapesTheDrawTrap(t *testing.T) {
	s := small(2)
	s.Children = 32
	if got := history(t, problem(sitter), s, 2, 7)[7].Stats.Best; got < 250 {
		t.Errorf("the best scores %.0f", got)
	}
}

// A hookedGame's machines call a function before each match.
type hookedGame struct {
	engine.Game
	hook func()
}

type hookedMachine struct {
	engine.Machine
	hook func()
}

func (g hookedGame) NewMachine() engine.Machine { return hookedMachine{g.Game.NewMachine(), g.hook} }

func (m hookedMachine) Match(a, b engine.Warrior, s engine.Sample) engine.Tally {
	m.hook()
	return m.Machine.Match(a, b, s)
}

func TestACancelledGenerationChangesNothing(t *testing.T) {
	p, s := problem(bomber), small(1)
	s.Coevolve = true
	want, got := history(t, p, s, 1, 4), history(t, p, s, 1, 4-1)
	var matches atomic.Int64
	var cancel atomic.Value
	p.Game = hookedGame{p.Game, func() {
		if matches.Add(-1) == 0 {
			cancel.Load().(context.CancelFunc)()
		}
	}}
	b := must(New(p, s, 1))
	b.terrain.Patience = 100
	for at := int64(1); len(got) < len(want); at += 1 + at/3 { // It is cancelled ever later, until it ends first.
		ctx, stop := context.WithCancel(t.Context())
		cancel.Store(stop)
		matches.Store(at)
		next, err := b.Next(ctx, got[len(got)-1])
		if stop(); err == nil && at > 1 {
			next.Stats.Seconds, got = 0, append(got, next)
		} else if !errors.Is(err, context.Canceled) {
			t.Fatalf("cancelled at match %d: %v", at, err)
		}
	}
	if !reflect.DeepEqual(got, want) {
		t.Error("the history differs")
	}
}

func TestStatistics(t *testing.T) {
	g := &Generation{}
	for i, wins := range []int{100, 50, 20, 10} {
		tally := engine.Tally{Wins: wins, Losses: 100 - wins}
		m := &Member{ID: uint64(i + 1), Tally: tally, Score: tally.Score(), Fitness: tally.Score(), Training: []engine.Tally{tally}}
		m.Warrior = parseVNA(hopper)
		g.Population = append(g.Population, m)
	}
	g.describe(1)
	want := Stats{Champion: 1, Fitness: 300, Best: 300, Mean: 135, Q1: 45, Median: 105, Q3: 225, StdDev: 121.243557, Size: 3, Diversity: 121.243557}
	if want.Score = new(300.0); !reflect.DeepEqual(g.Stats, want) {
		t.Errorf("got %+v", g.Stats)
	}
	alone := &Generation{Population: g.Population[:1]}
	if alone.describe(1); alone.Stats.StdDev != 0 || alone.Stats.Median != 300 {
		t.Errorf("one member gives %+v", alone.Stats)
	}
}

func TestWeightsAdaptWithinBounds(t *testing.T) {
	operators := []mutate.Operator{{Name: "good", Weight: 1}, {Name: "bad", Weight: 1}, {Name: "new", Weight: 1}, {Name: "usual", Weight: 2}}
	_, got := Defaults().Adapted(operators, []OperatorStats{{Name: "good", Effort: 100, Gains: 100}, {Name: "bad", Effort: 5000}, {Name: "usual", Effort: 4900, Gains: 100}})
	if want := map[string]int{"good": 256, "bad": 16, "new": 64, "usual": 130}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestCompare(t *testing.T) {
	// Equal variances of 1 give 4 degrees of freedom, where t is 2.7764.
	got, margin := Compare([]float64{1, 2, 3}, []float64{5, 6, 7}), 2.7764*math.Sqrt(2.0/3)
	if got.MeanA != 2 || got.MeanB != 6 || math.Abs(got.Low-(4-margin)) > 1e-3 || math.Abs(got.High-(4+margin)) > 1e-3 {
		t.Errorf("got %+v", got)
	}
	if got := Compare([]float64{1, 1}, []float64{3, 3}); got.Low != 2 || got.High != 2 {
		t.Errorf("without variance: %+v", got)
	}
}

func parseVNA(text string) engine.Warrior {
	return must(must(vna.New(vna.Rules{})).Parse([]byte(text))).Warrior
}
