package evolve

import (
	"reflect"
	"slices"
	"testing"

	"brood/engine"
	"brood/engine/redcode"
	mutateredcode "brood/mutate/redcode"
	"brood/mutate/template"
)

func redcodeProblem(name string, cycles int, hill ...string) Problem {
	rules := must(redcode.Hill(name))
	rules.Cycles = cycles
	game := must(redcode.New(rules))
	p := Problem{Game: game, Genetics: mutateredcode.New(game)}
	for _, text := range hill {
		p.Hill = append(p.Hill, must(game.Parse([]byte(text))).Warrior)
	}
	return p
}

// A lineOf has a leader whose niche is its kind, since in VNA.4 all of one niche are rivals.
type lineOf struct {
	Line
	fitness float64
	kind    int
}

func stepWith(settings Settings, lines ...lineOf) *step {
	g := &Generation{Schedule: Schedule{Planned: 1000, Lines: map[int]Line{}}}
	for i, l := range lines {
		m := &Member{ID: uint64(i + 1), Line: i, Fitness: l.fitness, Niche: []int{l.kind, 0}, Training: make([]engine.Tally, 1)}
		m.Warrior = parseVNA(hopper)
		g.Population, g.Schedule.Lines[i] = append(g.Population, m), l.Line
	}
	for source := range g.Schedule.Yields {
		g.Schedule.Yields[source] = Yield{Effort: 1, Jobs: 1000}
	}
	s := must(New(problem(bomber), settings, 1)).newStep(g)
	s.beginStage(nil, nil)
	return s
}

func ids(members []*Member) (all []uint64) {
	for _, m := range members {
		all = append(all, m.ID)
	}
	return all
}

func TestALineCompetesWithThoseOfItsRung(t *testing.T) {
	s := stepWith(small(1),
		lineOf{Line{Jobs: 30, Idle: 1e6}, 250, 1}, // It has stalled.
		lineOf{Line{Jobs: 10}, 200, 2}, lineOf{Line{Jobs: 20}, 190, 3},
		lineOf{Line{Jobs: 1, Source: kicked}, 180, 4},
		lineOf{Line{Jobs: 2, Busy: 1}, 60, 5}, lineOf{Line{Jobs: 1}, 50, 6}, lineOf{Line{Jobs: 1}, 40, 7})
	var got []uint64
	for _, l := range s.ladder(s.lines(), drawn) {
		got = append(got, l.leader().ID)
	}
	if !slices.Equal(got, []uint64{2, 6}) {
		t.Errorf("the ladder has %v", got)
	}
}

func TestOfTwoRivalsTheWorseStaysOnlyWhileItIsYounger(t *testing.T) {
	s := stepWith(small(1), lineOf{Line{Jobs: 10}, 200, 1},
		lineOf{Line{Jobs: 12}, 190, 1}, lineOf{Line{Jobs: 2}, 180, 1}, lineOf{Line{Jobs: 2, Idle: 1e6}, 170, 1}, lineOf{Line{Jobs: 12}, 20, 2})
	if s.prune(); !slices.Equal(ids(s.next.Population), []uint64{1, 3, 5}) || len(s.next.Schedule.Lines) != 3 {
		t.Errorf("%v stay, in the lines %v", ids(s.next.Population), s.next.Schedule.Lines)
	}
}

func TestEffortGoesToWhatHasGained(t *testing.T) {
	shares := func(settings Settings) (counts [sources]int) {
		s := stepWith(settings, lineOf{Line{Jobs: 10}, 200, 1})
		s.next.Schedule.Yields[kicked].Gain = 1
		for range 1000 {
			counts[s.drawSource(s.lines(), !settings.InitOnly)]++
		}
		return counts
	}
	if got := shares(small(1)); got[kicked] < 2*got[drawn] || min(got[drawn], got[leading]) < 100 || got[given] > 0 {
		t.Errorf("the sources get %v", got)
	}
	settings := small(1)
	settings.InitOnly, settings.Without = true, []string{adaptation}
	if got := shares(settings); got[drawn] > 0 || got[kicked] > 300 {
		t.Errorf("without new warriors or adaptation they get %v", got)
	}
}

func TestAnUnsureMemberIsMeasuredBeforeItsLineIsClimbed(t *testing.T) {
	s := stepWith(small(1), lineOf{Line{Jobs: 10}, 200, 1})
	unsure := *s.next.Population[0]
	unsure.ID, unsure.Fitness, unsure.Margin = 2, 199, 10
	s.next.Population = append(s.next.Population, &unsure)
	order := s.measuringOrder(s.lines()[0])
	if order == nil || order.Member != 2 || order.Budget > 0 {
		t.Fatalf("got %+v", order)
	}
	if s.next.Schedule.Pending = []*Order{order}; s.measuringOrder(s.lines()[0]) != nil {
		t.Error("it is measured twice at once")
	}
}

func TestTheWidthGrowsWithTheRunAndAStoredPlanGoesOnAlike(t *testing.T) {
	p, settings := problem(bomber, hopper), small(2)
	settings.Coevolve, settings.Children = true, 2
	all := history(t, p, settings, 3, 60)
	if first, last := len(all[0].Schedule.Pending), len(all[60].Schedule.Pending); first != leastWidth || last <= first {
		t.Errorf("%d jobs are pending at first, and %d at last", first, last)
	}
	for i, g := range all[:60] { // Each is bred on by a breeder that knows nothing else.
		b := must(New(p, settings, 1))
		b.terrain.Patience = 100
		next := must(b.Next(t.Context(), g))
		if next.Stats.Seconds = 0; !reflect.DeepEqual(next, all[i+1]) {
			t.Fatalf("generation %d differs", i+1)
		}
	}
}

func TestAllFoundersThatFitAreKept(t *testing.T) {
	p, settings := problem(bomber), small(1)
	var founders []engine.Entrant
	for _, m := range history(t, p, settings, 2, 12)[12].Population[:10] {
		founders = append(founders, engine.Entrant{Name: "old", Warrior: m.genes()})
	}
	g := must(must(New(p, settings, 2)).Found(t.Context(), founders))
	for _, e := range founders {
		if !hasCode(g.Population, &Member{Entrant: e}) {
			t.Errorf("%q is lost", e.Warrior)
		}
	}
}

func TestALuckyMemberMustWinATitleMatch(t *testing.T) {
	p := redcodeProblem("tiny", 2000, "jmp 0", "mov 2, <-1\njmp -1", "jmp 0, 1")
	strong, weak := p.Hill[1], p.Hill[2]
	p.Hill = p.Hill[:1]
	for _, c := range []struct {
		holder, challenger engine.Warrior
		want               uint64
	}{{strong, weak, 1}, {weak, strong, 2}} {
		holder := &Member{Entrant: engine.Entrant{Warrior: c.holder}, ID: 1, Fitness: 150, Estimated: true, Training: make([]engine.Tally, 1)}
		challenger := &Member{Entrant: engine.Entrant{Warrior: c.challenger}, ID: 2, Fitness: 299, Estimated: true, Training: make([]engine.Tally, 1)}
		s := must(New(p, small(1), 1)).newStep(&Generation{Stats: Stats{Champion: 1}, Population: []*Member{challenger, holder},
			Schedule: Schedule{Stage: 1, Stages: [2]*Stage{1: {}}}})
		must(0, s.crown(t.Context()))
		if got := s.next.Champion(); got.ID != c.want || got.Estimated || got.Score < 200 || (s.next.LastGain == 1) != (c.want == 2) {
			t.Errorf("the champion is #%d with %.1f, want #%d", got.ID, got.Score, c.want)
		}
	}
}

func TestATuningWithNoWarriorReportsItsProgress(t *testing.T) {
	p := redcodeProblem("nano", 100, "mov 0, 1")
	p.Template = &Template{Text: []byte(";assert 0\ndat !, !\n"), Dialect: template.DialectOf(p.Genetics)}
	var shares []float64
	ctx := engine.WithProgress(t.Context(), func(done, total int) { shares = append(shares, float64(done)/float64(total)) })
	if _, err := must(New(p, small(1), 2)).Found(ctx, nil); err == nil || len(shares) < 4 || !slices.IsSorted(shares) || shares[len(shares)-1] < 0.9 {
		t.Errorf("it ends with %v, after %d reports", err, len(shares))
	}
}
