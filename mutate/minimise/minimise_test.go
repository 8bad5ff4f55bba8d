package minimise

import (
	"slices"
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

var (
	game     = must(vna.New(vna.Rules{Rounds: 150}))
	genetics = must(mutatevna.New(game, 40))
	hill     = []engine.Warrior{parse("0"), parse("0 137 137")}
)

func parse(text string) engine.Warrior { return must(game.Parse([]byte(text))).Warrior }

func TestMinimise(t *testing.T) {
	bloated := parse("1\na add(a,sum(1,0),200)\n2 sum(mod(a,190),mul(0,num(9)),203) -1\n7 7 7\nx\nb 3")
	pool := engine.NewPool(game, 2)
	before := must(pool.Matches(t.Context(), []engine.Warrior{bloated}, hill))[0]
	w, after, err := Warrior(t.Context(), pool, genetics, bloated, hill)
	if err != nil || w.Size() > 12 || !slices.Equal(after, must(pool.Matches(t.Context(), []engine.Warrior{w}, hill))[0]) {
		t.Fatalf("got %q with %v, %v", w, after, err)
	}
	for i := range after {
		if after[i].Wins < before[i].Wins || after[i].Losses > before[i].Losses {
			t.Errorf("%q went from %+v to %+v", w, before[i], after[i])
		}
	}
}

// longBattles claims that each battle may take so many steps.
type longBattles struct {
	mutate.Genetics
	steps int
}

func (g longBattles) Terrain() mutate.Terrain { return mutate.Terrain{Steps: g.steps} }

func TestMinimisingLongBattlesEndsEarlyAndAlikeOnAnyCores(t *testing.T) {
	bloated := parse("a add(a,sum(1,0),200)\n2 sum(mod(a,190),mul(0,num(9)),203) -1\n7 7 7\nx\nb 3")
	minimise := func(g mutate.Genetics, workers int) engine.Warrior {
		w, _, err := Warrior(t.Context(), engine.NewPool(game, workers), g, bloated, hill)
		return must(w, err)
	}
	limited := longBattles{genetics, 2_000_000}
	one, four, whole := minimise(limited, 1), minimise(limited, 4), minimise(genetics, 2)
	if one.String() != four.String() || one.Size() <= whole.Size() || one.Size() >= bloated.Size() {
		t.Errorf("within the limit it gives %q and %q, and without it %q", one, four, whole)
	}
}
