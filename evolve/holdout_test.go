package evolve

import (
	"testing"

	"brood/engine"
)

func TestTheHoldoutTakesATwentiethAndComesToTheChampionsWholeScore(t *testing.T) {
	p := problem(bomber)
	p.Holdout = problem(hopper, sitter).Hill
	pool, whole, partial := engine.NewPool(p.Game, 1), 0, 0
	for _, g := range history(t, p, small(1), 2, 40) {
		if 20*g.Holdout.Battles > g.Stats.Battles {
			t.Errorf("generation %d has %d battles, and %d on the holdout", g.Stats.Generation, g.Stats.Battles, g.Holdout.Battles)
		}
		if g.Stats.HoldoutMargin > 0 {
			partial++
			continue
		}
		whole++
		tallies := must(pool.Matches(t.Context(), []engine.Warrior{g.Champion().Warrior}, p.Holdout))[0]
		if want := (Benchmark{}).Score(tallies); *g.Stats.Holdout != want {
			t.Errorf("generation %d has %v, want %v", g.Stats.Generation, *g.Stats.Holdout, want)
		}
	}
	if whole == 0 || partial == 0 {
		t.Errorf("%d generations have a whole score, and %d a part", whole, partial)
	}
}
