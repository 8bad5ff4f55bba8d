package climb

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"

	"brood/engine"
	"brood/mutate"
)

// A die wins so many battles in a thousand. Two of one kind have the same luck in each.
type die struct{ kind, wins int }

func (d die) String() string { return fmt.Sprint(d.kind, d.wins) }
func (d die) Size() int      { return 1 }

type dice struct {
	engine.Game
	starts int
}

func (g dice) Starts() []int              { return make([]int, g.starts) }
func (g dice) NewMachine() engine.Machine { return g }

func (g dice) Match(a, b engine.Warrior, s engine.Sample) (t engine.Tally) {
	if a.(die).wins < 0 {
		panic("a bug")
	}
	for battle := range s.Battles(2 * g.starts) {
		luck := rand.NewPCG(uint64(a.(die).kind<<8+b.(die).kind)*0x9e3779b97f4a7c15, uint64(battle)*0xbf58476d1ce4e5b9)
		if int(luck.Uint64()%1000) < a.(die).wins {
			t.Wins++
		} else {
			t.Losses++
		}
	}
	return t
}

// diceGenetics has one operator.
type diceGenetics struct {
	mutate.Defaults
	edit func(rng *rand.Rand, parent die) die
}

func (diceGenetics) Random(rng *rand.Rand) engine.Warrior { return die{rng.IntN(1e6), rng.IntN(500)} }

func (g diceGenetics) Operators() []mutate.Operator {
	return []mutate.Operator{{Name: "edit", Weight: 1, Apply: func(rng *rand.Rand, w, _ engine.Warrior) (engine.Warrior, bool) {
		return g.edit(rng, w.(die)), true
	}}}
}

func mostlyWorse(rng *rand.Rand, parent die) die {
	return die{rng.IntN(1e6), max(parent.wins+60-rng.IntN(400), 0)}
}

func climberOf(starts int, edit func(*rand.Rand, die) die) *Climber {
	return &Climber{Rules: &Rules{Game: dice{starts: starts}, Genetics: diceGenetics{edit: edit}, Fitness: engine.Points(3, 1, 0), Mutations: 1, Racing: true}}
}

func fieldOf(exact bool, weights ...float64) *Field {
	f := &Field{Weights: weights, Exact: exact}
	for i := range weights {
		f.Opponents = append(f.Opponents, die{kind: i})
	}
	return f
}

func do(t *testing.T, c *Climber, job Job) Result {
	t.Helper()
	result, err := c.Do(t.Context(), job)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestAClimbRisesAndIsAFunctionOfItsJob(t *testing.T) {
	c := climberOf(5000, mostlyWorse)
	job := Job{Field: fieldOf(false, 1, 1, 1), Warrior: die{1, 300}, Seed: 5, Sample: 2000, Budget: 40_000}
	first := do(t, c, job)
	do(t, c, Job{Field: job.Field, Seed: 6, Sample: 100, Budget: 1000})
	if !reflect.DeepEqual(do(t, c, job), first) {
		t.Error("the same job has another result")
	}
	if last := first.Steps[len(first.Steps)-1].Warrior.(die); last.wins < 450 || first.Effort > job.Budget+job.Sample+10 {
		t.Errorf("it has come to %v with an effort of %d", last, first.Effort)
	}
	if row := first.Operators[0]; row.Kept == 0 || int(row.Kept) > len(first.Steps) || int(row.Tried) != first.Children {
		t.Errorf("%d children and %d steps give %+v", first.Children, len(first.Steps), row)
	}
	c.Rules.Racing = false
	if whole := do(t, c, job); 4*whole.Children > first.Children {
		t.Errorf("it tries %d children with racing, and %d without", first.Children, whole.Children)
	}
}

func TestASmallGainShowsOnlyInTheSameBattles(t *testing.T) {
	gain := func(newKind int) int {
		c := climberOf(5000, func(rng *rand.Rand, parent die) die {
			return die{parent.kind + newKind*(1+rng.IntN(1e6)), parent.wins + 10 - rng.IntN(40)}
		})
		steps := do(t, c, Job{Field: fieldOf(false, 1), Warrior: die{1, 300}, Sample: 2000, Budget: 200_000, Fine: true}).Steps
		return steps[len(steps)-1].Warrior.(die).wins - 300
	}
	if paired, unpaired := gain(0), gain(1); paired < 50 || paired < 2*unpaired {
		t.Errorf("it gains %d where children share their parent's luck, and %d where they do not", paired, unpaired)
	}
}

func TestEditsThatChangeLittleCostLittleUnlessAJobIsFine(t *testing.T) {
	battlesEach := func(fine bool) int {
		c := climberOf(5000, func(rng *rand.Rand, parent die) die { return die{parent.kind, parent.wins - rng.IntN(200)/20} })
		result := do(t, c, Job{Field: fieldOf(false, 1), Warrior: die{1, 300}, Sample: 2000, Budget: 200_000, Fine: fine})
		return (result.Battles - 2000) / int(result.Operators[0].Tried)
	}
	if usual, fine := battlesEach(false), battlesEach(true); 3*usual > 2*fine {
		t.Errorf("a child takes %d battles, and in a fine job %d", usual, fine)
	}
}

func TestAnExactClimbEndsWithWholeMatches(t *testing.T) {
	for _, sample := range []int{100, 600} {
		c, field := climberOf(100, mostlyWorse), fieldOf(true, 1, 0, 2)
		result := do(t, c, Job{Field: field, Seed: 1, Sample: sample, Budget: 10_000})
		whole := 0
		for _, step := range result.Steps {
			if engine.Sum(step.Tallies...).Battles() < 600 {
				continue
			}
			whole++
			for i, opponent := range field.Opponents {
				if want := (dice{starts: 100}).Match(step.Warrior, opponent, engine.Sample{}); step.Tallies[i] != want {
					t.Errorf("%v has %+v, want %+v", step.Warrior, step.Tallies[i], want)
				}
			}
		}
		if want := map[int]int{100: 1, 600: len(result.Steps)}[sample]; whole != want {
			t.Errorf("with a sample of %d, %d of %d steps are whole", sample, whole, len(result.Steps))
		}
	}
}

func TestASampleFollowsTheWeights(t *testing.T) {
	result := do(t, climberOf(5000, mostlyWorse), Job{Field: fieldOf(false, 3, 0, 1), Warrior: die{1, 300}, Sample: 400})
	var battles []int
	for _, tally := range result.Tallies {
		battles = append(battles, tally.Battles())
	}
	if !slices.Equal(battles, []int{300, 0, 100}) || result.Children > 0 {
		t.Errorf("got %v battles, and %d children", battles, result.Children)
	}
}

func TestTheVarianceIsThatOfEstimates(t *testing.T) {
	rng, points, weights := rand.New(rand.NewPCG(1, 2)), engine.Points(3, 1, 0), []float64{1, 2, 1}
	var estimates, variances []float64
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
		estimates, variances = append(estimates, points.Of(tallies, weights)), append(variances, OutcomesOf(points).Variance(tallies, weights))
	}
	if claimed, spread := math.Sqrt(stat.Mean(variances, nil)), stat.StdDev(estimates, nil); math.Abs(claimed/spread-1) > 0.08 {
		t.Errorf("the standard error is %.2f, and the spread %.2f", claimed, spread)
	}
}

func TestAQueueGivesOutMatchesFirstAndKeepsItsOwn(t *testing.T) {
	q, field := NewQueue(climberOf(10, mostlyWorse).Rules, 0), fieldOf(false, 1)
	match := Job{Field: field, Warrior: die{1, 1000}, Matches: []Match{{Sample: engine.Sample{Count: 3}}}}
	stopped, stop := context.WithCancel(t.Context())
	givenUp := q.Add(stopped, match, false)
	stop()
	first, second, urgent := q.Add(t.Context(), Job{}, false), q.Add(t.Context(), Job{}, false), q.Add(t.Context(), match, false)
	if result, err := q.Add(t.Context(), match, true).Wait(t.Context()); err != nil || result.Tallies[0].Wins != 3 {
		t.Errorf("its own job gives %+v, %v", result, err)
	}
	if got := []*Task{q.Take(), q.Take(), q.Take(), q.Take()}; !slices.Equal(got, []*Task{urgent, first, second, nil}) {
		t.Errorf("got %v", got)
	}
	if _, err := givenUp.Wait(t.Context()); !errors.Is(err, context.Canceled) {
		t.Errorf("the job that was given up gives %v", err)
	}
	match.Warrior = die{1, -1}
	if _, err := q.Add(t.Context(), match, true).Wait(t.Context()); err == nil || !strings.Contains(err.Error(), "climb_test.go") {
		t.Errorf("a panic gives %v", err)
	}
}
