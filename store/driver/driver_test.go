package driver

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"brood/engine"
	"brood/evolve"
	"brood/mutate"
	"brood/seeds/catalog"
	"brood/store"
)

func nano(t *testing.T, sources ...string) (entrants []engine.Entrant) {
	game, _ := catalog.BuiltIn().Open("nano", nil)
	for _, source := range sources {
		e, err := game.Parse([]byte(source))
		if err != nil {
			t.Fatal(err)
		}
		entrants = append(entrants, e)
	}
	return entrants
}

const imp, clear, newClear = ";name imp\nmov 0, 1", ";name clear\nmov 2, <-1\njmp -1", ";name clear\nmov 2, >3\njmp -1"

func smallRun(t *testing.T, limits Limits) (Driver, store.Setup) {
	settings := evolve.Defaults()
	settings.Children = 8
	return Driver{Path: filepath.Join(t.TempDir(), "run.db"), Games: catalog.BuiltIn(), Limits: limits},
		store.Setup{Game: "nano", Settings: settings, Hill: nano(t, imp, clear)}
}

func TestMakingAChangeTwiceIsMakingItOnce(t *testing.T) {
	_, setup := smallRun(t, Limits{})
	for name, c := range map[string]struct {
		Change
		hill int
	}{
		"add":      {Change{AddHill: nano(t, newClear, newClear, imp)}, 3},
		"drop":     {Change{DropHill: []string{"imp"}}, 1},
		"replace":  {Change{DropHill: []string{"clear"}, AddHill: nano(t, newClear)}, 2},
		"weigh":    {Change{Weights: map[string]float64{"imp": 0}}, 2},
		"bring in": {Change{Add: nano(t, newClear)}, 2},
	} {
		once, _, err := c.applyTo(setup, 5)
		twice, newcomers, errTwice := c.applyTo(once, 9)
		if errors.Join(err, errTwice) != nil || len(once.Hill) != c.hill || len(once.Epochs) != 1 || len(twice.Epochs) != 1 || newcomers != nil {
			t.Errorf("%s: %d opponents, and the epochs %+v: %v, %v", name, len(once.Hill), twice.Epochs, err, errTwice)
		}
	}
	for want, c := range map[string]Change{
		`no opponent or group "pimp" to drop`: {DropHill: []string{"pimp"}},
		"no opponent would be left":           {DropHill: []string{"imp", "clear"}},
		"to give a weight":                    {Weights: map[string]float64{"pimp": 2}},
		"must be from 0":                      {Weights: map[string]float64{"imp": -1}},
	} {
		if _, _, err := c.applyTo(setup, 5); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAnOpponentIsDroppedThoughItsTwinStays(t *testing.T) {
	setup := store.Setup{Hill: nano(t, imp, ";name twin\nmov 0, 1")}
	after, _, err := Change{DropHill: []string{"twin"}}.applyTo(setup, 5)
	if err != nil || len(after.Hill) != 1 || len(after.Epochs) != 1 || len(after.Epochs[0].Dropped) != 1 {
		t.Errorf("%d opponents, and the epochs %+v: %v", len(after.Hill), after.Epochs, err)
	}
}

func TestAWeightLeavesWithItsOpponent(t *testing.T) {
	setup := store.Setup{Hill: nano(t, imp, clear), Weights: map[string]float64{"imp": 2, "clear": 3}}
	for name, c := range map[string]struct {
		Change
		want map[string]float64
	}{
		"drop":    {Change{DropHill: []string{"clear"}}, map[string]float64{"imp": 2}},
		"replace": {Change{DropHill: []string{"clear"}, AddHill: nano(t, newClear)}, setup.Weights},
		"once":    {Change{Weights: map[string]float64{"imp": 1}}, map[string]float64{"clear": 3}},
	} {
		if after, _, err := c.applyTo(setup, 5); err != nil || !maps.Equal(after.Weights, c.want) {
			t.Errorf("%s: got %v, want %v: %v", name, after.Weights, c.want, err)
		}
	}
}

func TestAWarriorJoinsAgainWhenTheHillChanges(t *testing.T) {
	_, setup := smallRun(t, Limits{})
	mine := nano(t, newClear)
	setup, _, _ = Change{Add: mine}.applyTo(setup, 5)
	if _, newcomers, err := (Change{Add: mine, DropHill: []string{"imp"}}).applyTo(setup, 9); err != nil || len(newcomers) != 1 {
		t.Errorf("%d joined: %v", len(newcomers), err)
	}
}

func TestStartRefusesAWeightForNobody(t *testing.T) {
	d, setup := smallRun(t, Limits{Generation: new(0)})
	setup.Weights = map[string]float64{"pimp": 2}
	if _, err := d.Start(t.Context(), setup, nil); err == nil || !strings.Contains(err.Error(), "pimp") {
		t.Errorf("got %v", err)
	}
}

// stopping is a catalog that ends a context whenever a game is looked up.
type stopping struct {
	evolve.Catalog
	stop func()
}

func (s stopping) Breeding(name string, options map[string]string) (engine.Game, mutate.Genetics, error) {
	s.stop()
	return s.Catalog.Breeding(name, options)
}

func TestAResumeThatIsStoppedLeavesTheFileFree(t *testing.T) {
	d, setup := smallRun(t, Limits{Generation: new(0)})
	if _, err := d.Start(t.Context(), setup, nil); err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	stopped := d
	stopped.Games = stopping{d.Games, stop}
	if _, err := stopped.Resume(ctx, Change{}); !errors.Is(err, ErrStopped) {
		t.Fatalf("got %v", err)
	}
	time.Sleep(100 * time.Millisecond) // Work that was left behind would have the lock by now.
	if _, err := d.Resume(t.Context(), Change{}); err != nil {
		t.Error(err)
	}
}

func TestNoEventIsUnderWayOnceStartReturns(t *testing.T) {
	d, setup := smallRun(t, Limits{Generation: new(3)})
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var reported atomic.Bool
	d.Report = func(e Event) {
		if e.Kind == Bred {
			stop()
			time.Sleep(200 * time.Millisecond)
			reported.Store(true)
		}
	}
	if _, err := d.Start(ctx, setup, nil); err != nil || !reported.Load() {
		t.Errorf("the event has ended: %v; the error is %v", reported.Load(), err)
	}
}

func TestLimitsStopAtTheFirstGenerationThatReachesThem(t *testing.T) {
	d, setup := smallRun(t, Limits{Battles: 20_000})
	var history []evolve.Stats
	d.Report = func(e Event) {
		if e.Kind == Bred {
			history = append(history, e.Generation.Stats)
		}
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	latest, err := d.Start(ctx, setup, nil)
	if err != nil {
		t.Fatal(err)
	}
	if i := slices.IndexFunc(history, func(s evolve.Stats) bool { return s.Battles >= 20_000 }); i < 0 || history[i] != latest.Stats {
		t.Fatalf("it stopped at %+v", latest.Stats)
	}

	d.Limits = Limits{Stalled: time.Nanosecond}
	before := latest.Stats.Generation
	if latest, err = d.Resume(ctx, Change{}); err != nil || latest.LastGain == latest.Stats.Generation || latest.Stats.Generation > max(before, latest.LastGain+1) {
		t.Errorf("it stopped at generation %d, after a gain in %d: %v", latest.Stats.Generation, latest.LastGain, err)
	}
}

// failing is a game's genetics with an operator that panics.
type failing struct{ mutate.Genetics }

func (failing) Operators() []mutate.Operator {
	return []mutate.Operator{{Name: "bug", Weight: 1, Apply: func(*rand.Rand, engine.Warrior, engine.Warrior) (engine.Warrior, bool) { panic("a bug") }}}
}

func TestAPanicKeepsItsStackAndTheRun(t *testing.T) {
	d, setup := smallRun(t, Limits{})
	game, _ := catalog.BuiltIn().Open("nano", nil)
	d.Games = catalog.BuiltIn().With(catalog.Entry{Name: "nano", Open: func(catalog.Options) (engine.Game, mutate.Genetics, error) {
		return game.Game, failing{game.Genetics}, nil
	}})
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	setup.Settings.InitOnly = true // So generation 0 has no children.
	_, err := d.Start(ctx, setup, setup.Hill)
	if failure, ok := errors.AsType[*Failure](err); !ok || failure.Safe != 0 || !strings.Contains(err.Error(), "driver_test.go") {
		t.Errorf("got %v", err)
	}
}
