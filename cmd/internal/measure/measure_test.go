package measure

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"sync"
	"testing"
	"time"

	"brood/engine"
	"brood/engine/duel"
	"brood/engine/redcode"
	"brood/evolve"
)

var seeds = flag.Int("seeds", 100, "samples from which to measure an interval's coverage")

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func tiny(placements int) *redcode.Game {
	rules := must(redcode.Hill("tiny"))
	rules.Cycles, rules.Placements = 1500, placements
	return must(redcode.New(rules))
}

func warrior(source string) engine.Warrior { return must(tiny(2).Parse([]byte(source))).Warrior }

func stoneWithStep(step int) engine.Warrior {
	return warrior(fmt.Sprintf("add.ab #%d, 3\nmov.i 2, @2\njmp -2\ndat #0, #0", step))
}

var (
	stone = stoneWithStep(308)
	paper = warrior("spl 1\nspl 1\nspl @0, 233\nmov.i }-1, >-1\nmov.i 1, >133\ndat <266, <533")
	// quick bombs a few cells at once, so it wins at the same starts against every opponent.
	quick = warrior("n for 16\nmov.i 20, 40*n+100\nrof\nmov.i #0, 1")

	hill = evolve.Benchmark{
		Opponents: []engine.Warrior{stoneWithStep(76), stoneWithStep(212), warrior("mov.i 2, >2\njmp -1\ndat 0, 3"), quick},
		Groups:    []string{"stones", "stones", "others", "others"},
	}
)

// A replay is a game that plays each pairing once at every start, and from then on looks its battles up.
// That makes hundreds of samples cheap.
type replay struct{ *redcode.Game }

var (
	everyStart = tiny(2).At(tiny(2).AllStarts())
	// winners has a []int for each pair of warriors: by seat, then by start.
	winners sync.Map
)

func (r replay) At(starts []int) engine.Game { return replay{r.Game.At(starts).(*redcode.Game)} }

func (r replay) NewMachine() engine.Machine {
	return lookup{starts: r.Starts(), first: r.Rules().Distance}
}

type lookup struct {
	starts []int
	first  int
}

func (l lookup) Match(a, b engine.Warrior, sample engine.Sample) engine.Tally {
	all := winnersOf(a, b)
	return duel.Match(sample, len(l.starts), func(seat, i int) int { return all[seat*len(all)/2+l.starts[i]-l.first] })
}

func winnersOf(a, b engine.Warrior) []int {
	if known, ok := winners.Load([2]engine.Warrior{a, b}); ok {
		return known.([]int)
	}
	machine, n := everyStart.NewMachine(), len(everyStart.Starts())
	all := make([]int, 2*n)
	for place, battle := range slices.Collect(engine.Sample{}.Battles(2 * n)) {
		tally, seat := machine.Match(a, b, engine.Sample{First: place, Count: 1}), battle/n
		all[battle] = tally.Wins*(1+seat) + tally.Losses*(2-seat)
	}
	winners.Store([2]engine.Warrior{a, b}, all)
	return all
}

func play(t *testing.T, game engine.Game, b evolve.Benchmark, w engine.Warrior) Result {
	t.Helper()
	return must(Play(t.Context(), game, 1, b, []engine.Warrior{w}))[0]
}

// truth is a warrior's score over every start.
func truth(t *testing.T, w engine.Warrior) float64 {
	t.Helper()
	return play(t, replay{everyStart.(*redcode.Game)}, hill, w).Score("").Value
}

// checkCoverage wants about 95 in 100 intervals to hold the truth, and to be no wider than that takes.
func checkCoverage(t *testing.T, truth float64, estimate func(seed uint64) Estimate) {
	t.Helper()
	var covered, halfCovered, margin float64
	each := 1 / float64(*seeds)
	for seed := range uint64(*seeds) {
		e := estimate(seed)
		miss := math.Abs(e.Value - truth)
		if miss <= e.Margin+1e-9 {
			covered += 100 * each
		}
		if miss <= e.Margin/2 {
			halfCovered += 100 * each
		}
		margin += e.Margin * each
	}
	t.Logf("the truth, %.2f, is in %.1f%% of the intervals and %.1f%% of their middle halves; the mean margin is %.2f", truth, covered, halfCovered, margin)
	if covered < 89 || halfCovered > 92 {
		t.Error("want about 95% and 67%")
	}
}

func TestScoreCoversTheWholeMatch(t *testing.T) {
	for name, w := range map[string]engine.Warrior{"stone": stone, "paper": paper, "quick": quick} {
		for _, starts := range []int{20, 100} {
			t.Run(fmt.Sprint(name, " at ", starts), func(t *testing.T) {
				checkCoverage(t, truth(t, w), func(seed uint64) Estimate {
					b := hill
					b.Placements = engine.Placements{Use: engine.Anything, Starts: starts, Seed: seed}
					return play(t, replay{tiny(2)}, b, w).Score("")
				})
			})
		}
	}
}

func TestAWholeMatchIsExact(t *testing.T) {
	got := play(t, everyStart, hill, stone).Score("")
	if want := (Estimate{Value: truth(t, stone)}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestCopiesOfAnOpponentDoNotNarrowTheInterval(t *testing.T) {
	one := play(t, tiny(60), evolve.Benchmark{Opponents: hill.Opponents[:1]}, quick).Score("")
	many := play(t, tiny(60), evolve.Benchmark{Opponents: slices.Repeat(hill.Opponents[:1], 9)}, quick).Score("")
	if one.Margin == 0 || !near(one, many) {
		t.Errorf("one gives %+v, and nine %+v", one, many)
	}
}

func near(a, b Estimate) bool { return math.Abs(a.Value-b.Value)+math.Abs(a.Margin-b.Margin) < 1e-9 }

func TestWeightsAndGroups(t *testing.T) {
	weighted := hill
	weighted.Weights = []float64{2, 1, 0, 0}
	result := play(t, tiny(60), weighted, paper)
	// Each is the score against a plain hill in which an opponent appears as often as it counts.
	for group, opponents := range map[string][]int{"": {0, 0, 1}, "stones": {0, 0, 1}, "others": {2, 3}} {
		var plain evolve.Benchmark
		for _, o := range opponents {
			plain.Opponents = append(plain.Opponents, hill.Opponents[o])
		}
		if got, want := result.Score(group), play(t, tiny(60), plain, paper).Score(""); !near(got, want) {
			t.Errorf("group %q: got %+v, want %+v", group, got, want)
		}
	}
	if got := Groups(weighted); !slices.Equal(got, []string{"stones", "others"}) {
		t.Errorf("the groups are %q", got)
	}
}

func TestCompareCoversTheTrueDifference(t *testing.T) {
	for _, c := range []struct {
		name        string
		new         engine.Warrior
		least, most float64
	}{
		{name: "near 0", new: stoneWithStep(332), most: 0.5},
		{name: "about 2", new: stoneWithStep(356), least: 1.5, most: 3},
		{name: "large", new: quick, least: 15, most: 300},
	} {
		t.Run(c.name, func(t *testing.T) {
			want := truth(t, c.new) - truth(t, stone)
			if math.Abs(want) < c.least || math.Abs(want) > c.most {
				t.Fatalf("the true difference is %.2f", want)
			}
			checkCoverage(t, want, func(seed uint64) Estimate { return compare(t, stone, c.new, seed).Difference("") })
		})
	}
}

// battleLimit allows 300 of the 761 starts.
const battleLimit = 4800

func compare(t *testing.T, old, new engine.Warrior, seed uint64) Pair {
	t.Helper()
	return must(Compare(t.Context(), replay{tiny(2)}, 1, hill, [2]engine.Warrior{old, new}, battleLimit, seed))
}

func TestCompareStopsOnceItCanTell(t *testing.T) {
	if p := compare(t, paper, paper, 1); p.Difference("") != (Estimate{}) || p.Difference("").Differs() || p.Starts() != matchStarts {
		t.Errorf("a warrior differs from itself by %+v after %d starts", p.Difference(""), p.Starts())
	}
	if p := compare(t, warrior("dat 0"), stone, 1); p.Difference("").Value <= 0 || !p.Difference("").Differs() || p.Starts() != matchStarts {
		t.Errorf("a stone gains %+v on a DAT after %d starts", p.Difference(""), p.Starts())
	}
	if p := compare(t, stone, stoneWithStep(332), 1); p.Battles() != battleLimit {
		t.Errorf("a close pair had %d battles, and the limit is %d", p.Battles(), battleLimit)
	}
}

func TestUnseenPlayEndsInTime(t *testing.T) {
	playBy := func(by time.Time) Result {
		return must(PlayUnseen(t.Context(), replay{tiny(20)}, 1, hill, []engine.Warrior{stone}, by))[0]
	}
	whole, ample, late := playBy(time.Time{}), playBy(time.Now().Add(time.Hour)), playBy(time.Now())
	if !near(whole.Score(""), ample.Score("")) || whole.Starts() != 50 || late.Starts() != 3 {
		t.Errorf("it scores %+v at %d starts, %+v in ample time, and has %d starts when it is late", whole.Score(""), whole.Starts(), ample.Score(""), late.Starts())
	}
}
