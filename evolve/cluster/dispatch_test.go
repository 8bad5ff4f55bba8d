package cluster

import (
	"context"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"brood/engine"
	"brood/evolve/internal/fight"
)

// batchOf has warriors play 20 battles against each opponent of the hill.
func batchOf(run Run, warriors []engine.Warrior) fight.Batch {
	b := fight.Batch{Opponents: run.Problem.Hill, Warriors: warriors}
	for i := range b.Opponents {
		b.Matches = append(b.Matches, fight.Match{Opponent: i, Sample: engine.Sample{First: i, Count: 20, Short: i%2 == 0}})
	}
	return b
}

func evaluate(t *testing.T, c *Coordinator, b fight.Batch) ([][]engine.Tally, error) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	var ended atomic.Bool
	tallies, err := c.Evaluate(engine.WithProgress(ctx, func(done, total int) { ended.Store(done == total) }), b)
	if err == nil && !ended.Load() {
		t.Error("the progress did not reach its end")
	}
	return tallies, err
}

func playsAsAlone(t *testing.T, c *Coordinator, b fight.Batch) {
	t.Helper()
	got, err := evaluate(t, c, b)
	want := must(fight.NewLocal(c.game, 1).Evaluate(t.Context(), b))
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v and %v, want %v", got, err, want)
	}
}

func TestOneWarriorsMatchesAreSharedOut(t *testing.T) {
	t.Parallel()
	s, run := newSite(t, nil), runOf("tiny", 0)
	s.worker(games, 3)
	c := s.coordinate(run)
	s.await("found the cores", func() bool { return c.roster.cores() == 3 })
	b := batchOf(run, run.Problem.Hill[:1])
	b.Placements = engine.Placements{Use: engine.Test, Starts: 30, Seed: 1 << 63}
	playsAsAlone(t, c, b)
	if c.jobs != 3 || s.logged("played here") {
		t.Errorf("there were %d jobs, and the logs %q", c.jobs, s.lines)
	}
}

func TestWavesFitTheWork(t *testing.T) {
	var clock timing
	clock.battle = &average{sum: float64(time.Microsecond), count: 1}
	for _, test := range []struct {
		left, cores int
		want        wave
	}{
		{100, 2, wave{1, 100}},
		{6000, 2, wave{2, 6000}},
		{10_000, 256, wave{10, 10_000}},
		{100_000, 2, wave{2, 50_000}},
		{64_000_000, 2, wave{2, 2_000_000}},
	} {
		if got := clock.nextWave(test.left, test.cores); got != test.want {
			t.Errorf("%d µs on %d cores: got %v, want %v", test.left, test.cores, got, test.want)
		}
	}
}

func TestAPanicOnTheRunsOwnCoreKeepsItsStack(t *testing.T) {
	t.Parallel()
	s, run := newSite(t, nil), runOf("vna", 1)
	run.Problem.Game = must(altered(func(m engine.Machine, a, b engine.Warrior, sample engine.Sample) engine.Tally {
		if sample.Count > probeBattles {
			panic("a bug")
		}
		return m.Match(a, b, sample)
	})("vna", nil))
	s.worker(games, 1)
	c := s.coordinate(run)
	s.await("found the worker", func() bool { return c.roster.cores() > 0 })
	_, err := evaluate(t, c, batchOf(run, run.Problem.Hill))
	if err == nil || !strings.Contains(err.Error(), "a bug") || !strings.Contains(err.Error(), "dispatch_test.go") {
		t.Errorf("got %v", err)
	}
}

func TestAnAuditIsOfOneWarriorSinceTheLast(t *testing.T) {
	t.Parallel()
	s, run := newSite(t, nil), runOf("vna", 0)
	honest, flattered := run.Problem.Hill[0], run.Problem.Hill[1]
	s.worker(altered(func(m engine.Machine, a, b engine.Warrior, sample engine.Sample) engine.Tally {
		if sample.Count > probeBattles && sameWarrior(a, flattered) && sameWarrior(b, honest) {
			return engine.Tally{Wins: sample.Count}
		}
		return m.Match(a, b, sample)
	}), 1)
	c := s.coordinate(run)
	for _, w := range []engine.Warrior{nil, honest, flattered} {
		must(evaluate(t, c, batchOf(run, run.Problem.Hill)))
		sound, want := must(c.Audit(t.Context(), w)), w != flattered
		if sound != want || (len(c.roster.bans()) == 0) != want {
			t.Errorf("%v: sound is %v, and the bans %v", w, sound, c.roster.bans())
		}
		if !must(c.Audit(t.Context(), flattered)) {
			t.Error("an audit did not forget its matches")
		}
	}
}

func TestSlowOpponentsDoNotProlongTheChecks(t *testing.T) {
	t.Parallel()
	s, run := newSite(t, nil), runOf("vna", 0)
	for len(run.Problem.Hill) < 900 {
		run.Problem.Hill = append(run.Problem.Hill, run.Problem.Hill[2])
	}
	var matches atomic.Int64
	run.Problem.Game = must(altered(func(m engine.Machine, a, b engine.Warrior, sample engine.Sample) engine.Tally {
		matches.Add(1)
		time.Sleep(20 * time.Millisecond)
		return m.Match(a, b, sample)
	})("vna", nil))
	s.worker(games, 1)
	c := s.coordinate(run)
	if n := matches.Swap(0); n != 24 {
		t.Errorf("the fingerprint took %d matches", n)
	}
	c.local = fight.NewLocal(c.game, 1)
	must(evaluate(t, c, batchOf(run, run.Problem.Hill[:1])))
	if sound := must(c.Audit(t.Context(), run.Problem.Hill[0])); !sound || matches.Load() == 0 || matches.Load() > 300 {
		t.Errorf("sound is %v after %d matches", sound, matches.Load())
	}
}
