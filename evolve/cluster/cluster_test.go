package cluster

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"brood/engine"
	"brood/evolve"
	"brood/evolve/internal/race"
)

func TestTwoWorkersServeSeveralRunsAtOnce(t *testing.T) {
	t.Parallel()
	s := newSite(t, nil)
	stops := []func(){s.worker(games, 1), s.worker(games, 2)}
	var runs sync.WaitGroup
	for i, name := range []string{"vna", "vna", "nano", "nano"} {
		runs.Go(func() {
			run := runOf(name, i/3)
			c := must(coordinate(t.Context(), s.client(), run))
			defer c.close()
			s.await("found the workers", func() bool { return c.roster.cores() > 0 })
			if sameHistory(t, run, c, i%2 == 1, nil); len(c.roster.list()) == 0 {
				t.Errorf("no worker served %s", name)
			}
		})
	}
	runs.Wait()
	if s.logged("Re") {
		t.Errorf("something was refused or rejected: %q", s.lines)
	}

	for _, stop := range stops {
		stop()
	}
	nc := must(nats.Connect(s.client().URL))
	defer nc.Close()
	if _, err := must(jetstream.New(nc)).Stream(t.Context(), streamName); !errors.Is(err, jetstream.ErrStreamNotFound) {
		t.Errorf("once all have left, the stream gives %v", err)
	}
}

func TestWorkersAndTheServerComeAndGo(t *testing.T) {
	t.Parallel()
	for _, cores := range []int{0, 1} {
		s, run := newSite(t, nil), runOf("vna", cores)
		c := s.coordinate(run)
		s.awaitLog([]string{"waiting for one", "carrying on"}[cores])
		var freeze, frozen atomic.Bool
		thaw := make(chan struct{})
		stop := s.worker(games, 1)
		s.worker(altered(func(m engine.Machine, a, b engine.Warrior, sample engine.Sample) engine.Tally {
			if freeze.Load() {
				frozen.Store(true)
				<-thaw
			}
			return m.Match(a, b, sample)
		}), 1)
		s.awaitLog("has workers")
		sameHistory(t, run, c, true, func(generation int) {
			switch generation {
			case 1:
				freeze.Store(true)
			case 6:
				close(thaw) // Its result is now very late.
			case 7:
				stop()
			case 8:
				s.server.Shutdown()
				s.start()
			}
		})
		if s.awaitLog("Lost the NATS server", "is back"); !frozen.Load() {
			t.Error("no worker froze")
		}
	}
}

func TestRepeatedAndDamagedMessagesChangeNothing(t *testing.T) {
	t.Parallel()
	s, run := newSite(t, nil), runOf("nano", 0)
	nc := must(nats.Connect(s.client().URL, nats.NoEcho()))
	defer nc.Close()
	rng := rand.New(rand.NewPCG(1, 2))
	must(nc.Subscribe(everyLife.results(), func(m *nats.Msg) {
		for _, data := range [][]byte{m.Data, m.Data[:len(m.Data)/2], nil} {
			_ = nc.Publish(m.Subject, data)
		}
		_ = nc.Publish(lifeOf(m.Subject).refusals(), m.Data)
	}))
	must(nc.Subscribe(everyLife.jobs(), func(m *nats.Msg) {
		damaged := slices.Clone(m.Data) // It goes under another life, whose results nobody takes.
		damaged[len(magic)+1+rng.IntN(len(damaged)-len(magic)-1)] = byte(rng.Int())
		for _, data := range [][]byte{damaged, []byte("rubbish")} {
			_ = nc.Publish(life("earlier").jobs(), data)
		}
		_ = nc.Publish(m.Subject, m.Data)
	}))
	s.worker(games, 2)
	sameHistory(t, run, s.coordinate(run), false, nil)
	if s.awaitLog("Rejected a job", "Rejected a result", "Rejected a refusal"); s.logged("Internal error") {
		t.Errorf("a damaged job caused a panic: %q", s.lines)
	}
}

func TestAResultThatMakesNoSenseIsPlayedAgain(t *testing.T) {
	t.Parallel()
	s, run := newSite(t, nil), runOf("vna", 0)
	s.worker(altered(func(m engine.Machine, a, b engine.Warrior, sample engine.Sample) engine.Tally {
		if sample.Count > 100 {
			return engine.Tally{Wins: sample.Count, Draws: 1}
		}
		return m.Match(a, b, sample)
	}), 1)
	sameHistory(t, run, s.coordinate(run), false, nil)
	s.awaitLog("Rejected a result from")
}

func TestOtherEnginesAreRefused(t *testing.T) {
	t.Parallel()
	always := func(from int) engine.Lookup {
		return altered(func(m engine.Machine, a, b engine.Warrior, sample engine.Sample) engine.Tally {
			if sample.Count >= from {
				return engine.Tally{Wins: sample.Count}
			}
			return m.Match(a, b, sample)
		})
	}
	for reason, other := range map[string]engine.Lookup{
		"gives other results": always(1),
		gaveWrongScore:        always(100), // The proof does not go that far.
		"there is no game": func(name string, _ map[string]string) (engine.Game, error) {
			return nil, errors.New("there is no game")
		},
	} {
		t.Run(reason, func(t *testing.T) {
			t.Parallel()
			s, run := newSite(t, nil), runOf("vna", 0)
			c := s.coordinate(run)
			s.worker(other, 1)
			var breeding sync.WaitGroup
			breeding.Go(func() { sameHistory(t, run, c, false, nil) })
			s.awaitLog("Refused worker", "Refused by run", reason)
			if workers := c.roster.list(); len(workers) != 1 || !strings.Contains(workers[0].Refused, reason) {
				t.Errorf("the workers are %+v", workers)
			}
			s.worker(games, 2)
			breeding.Wait()
		})
	}
}

func TestAJobOfAnotherVersionIsRefused(t *testing.T) {
	t.Parallel()
	s := newSite(t, nil)
	c := s.coordinate(runOf("vna", 0))
	s.worker(games, 1)
	_ = c.link.Publish(c.life.jobs(), append([]byte(magic), version+1))
	s.awaitLog("Refused worker", "another version of brood")
}

func TestASmallPayloadLimitIsKept(t *testing.T) {
	t.Parallel()
	s, run := newSite(t, func(o *server.Options) { o.MaxPayload = 1024 }), runOf("vna", 0)
	for i := range 100 {
		run.Problem.Hill = append(run.Problem.Hill, must(run.Problem.Game.Parse(fmt.Append(nil, "x\n", i))).Warrior)
	}
	s.worker(games, 2)
	c := s.coordinate(run)
	if sameHistory(t, run, c, false, nil); len(c.roster.list()) != 1 || s.logged("Rejected") {
		t.Errorf("the workers are %v, and the logs %q", c.roster.list(), s.lines)
	}
	for range 100 { // Now no whole race fits.
		run.Problem.Hill = append(run.Problem.Hill, run.Problem.Hill[9], run.Problem.Hill[9])
	}
	sameHistory(t, run, s.coordinate(run), false, nil)
	s.awaitLog("too large for the server's max_payload")
}

func TestAJobThatNoWorkerCanPlayIsRacedByTheRun(t *testing.T) {
	t.Parallel()
	s, run := newSite(t, nil), runOf("vna", 0)
	s.worker(altered(func(m engine.Machine, a, b engine.Warrior, sample engine.Sample) engine.Tally {
		if sample.Count > 100 {
			panic("a bug")
		}
		return m.Match(a, b, sample)
	}), 1)
	sameHistory(t, run, s.coordinate(run), false, nil)
	s.awaitLog("Internal error: a bug", "A job is raced here")
}

func TestSeveralLittersInOneGeneration(t *testing.T) {
	t.Parallel()
	s, run := newSite(t, nil), runOf("nano", 1)
	s.worker(games, 2)
	c := s.coordinate(run)
	s.await("found the worker", func() bool { return c.roster.cores() > 0 })
	settings := evolve.Defaults()
	first := must(must(evolve.New(run.Problem, settings, 0)).Found(t.Context(), nil))
	settings.Children = 2500
	b := must(evolve.New(run.Problem, settings, 0))
	want := must(b.Next(t.Context(), first))
	b.Use(race.HandleOf(c))
	got := must(b.Next(t.Context(), first))
	if got.Stats.Seconds = want.Stats.Seconds; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got.Stats, want.Stats)
	}
}
