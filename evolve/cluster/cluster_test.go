package cluster

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"brood/engine"
	"brood/evolve"
	"brood/mutate/template"
)

func TestTwoWorkersServeSeveralRunsAtOnce(t *testing.T) {
	t.Parallel()
	s := newSite(t, nil)
	stops := []func(){s.worker(games, 1), s.worker(games, 2)}
	var runs sync.WaitGroup
	for i, name := range []string{"vna", "vna", "nano", "nano", "tiny", "tiny", "tiny"} {
		runs.Go(func() {
			run := runOf(name, i/3%2)
			if run.Settings.Coevolve = i%2 == 1; i == 6 {
				run.Template = &evolve.Template{Text: []byte("spl #0, !\nmov 2, <!\njmp -1, !"), Dialect: template.Dialect{Core: 800, Redcode: true}}
			}
			c := must(Coordinate(t.Context(), s.client(), run))
			defer c.Close()
			s.await("found the workers", func() bool { return c.roster.cores() > 0 })
			served := false
			sameHistory(t, run, c, func(int) {
				c.mu.Lock()
				defer c.mu.Unlock()
				served = c.sent > 0
			})
			if !served {
				t.Errorf("no worker served %s", name)
			}
		})
	}
	runs.Wait()
	if s.logged("Re") || s.logged("done here") {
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
		t.Run(fmt.Sprint(cores), func(t *testing.T) {
			t.Parallel()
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
			sameHistory(t, run, c, func(generation int) {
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
		})
	}
}

func TestRepeatedAndDamagedMessagesChangeNothing(t *testing.T) {
	t.Parallel()
	s, run := newSite(t, nil), runOf("nano", 0)
	nc := must(nats.Connect(s.client().URL, nats.NoEcho()))
	defer nc.Close()
	rng := rand.New(rand.NewPCG(1, 2))
	must(nc.Subscribe(everyRun.results(), func(m *nats.Msg) {
		for _, data := range [][]byte{m.Data, m.Data[:len(m.Data)/2], nil} {
			_ = nc.Publish(m.Subject, data)
		}
		_ = nc.Publish(runOfSubject(m.Subject).refusals(), m.Data)
	}))
	must(nc.Subscribe(everyRun.jobs(), func(m *nats.Msg) {
		damaged := m.Data[:len(magic)+rng.IntN(len(m.Data)-len(magic))] // It goes under another run id, whose results nobody takes.
		for _, data := range [][]byte{damaged, []byte("rubbish")} {
			_ = nc.Publish(runID("earlier").jobs(), data)
		}
		_ = nc.Publish(m.Subject, m.Data)
	}))
	s.worker(games, 2)
	sameHistory(t, run, s.coordinate(run), nil)
	if s.awaitLog("Rejected a job", "Rejected an answer", "Rejected a worker's report"); s.logged("internal error") {
		t.Errorf("a damaged job caused a panic: %q", s.lines)
	}
}

func TestAResultThatMakesNoSenseIsPlayedAgain(t *testing.T) {
	t.Parallel()
	s, run := newSite(t, nil), runOf("vna", 0)
	s.worker(altered(func(m engine.Machine, a, b engine.Warrior, sample engine.Sample) engine.Tally {
		if sample.Count > 20 {
			return engine.Tally{Wins: sample.Count, Draws: 1, Losses: -1}
		}
		return m.Match(a, b, sample)
	}), 1)
	sameHistory(t, run, s.coordinate(run), nil)
	s.awaitLog("it does not fit its job")
}

// redrawn is a game with the same match, and more starts to draw placements from.
type redrawn struct{ engine.Game }

func (g redrawn) AllStarts() []int     { return append(slices.Clone(g.Starts()), 1000, 1001) }
func (g redrawn) Mirror(start int) int { return start }
func (g redrawn) At([]int) engine.Game { return lessOne(g) }

type lessOne struct{ engine.Game }

func (g lessOne) Starts() []int { return g.Game.Starts()[1:] }

func TestOtherEnginesAreRefused(t *testing.T) {
	t.Parallel()
	for reason, other := range map[string]catalog{
		"gives other results":  winningFrom(1),
		gaveWrongAnswer:        winningFrom(9), // The fingerprint does not go that far.
		"other results in vna": func(game engine.Game) (engine.Game, error) { return redrawn{game}, nil },
		"there is no game":     func(engine.Game) (engine.Game, error) { return nil, errors.New("there is no game") },
	} {
		t.Run(reason, func(t *testing.T) {
			t.Parallel()
			s, run := newSite(t, nil), runOf("vna", 0)
			c := s.coordinate(run)
			s.worker(other, 1)
			var breeding sync.WaitGroup
			breeding.Go(func() { history(t, run, c, nil) })
			s.awaitLog("takes no jobs", "Refused the jobs of run", reason)
			if workers := c.roster.list(); len(workers) != 1 || !strings.Contains(workers[0].Refused, reason) {
				t.Errorf("the workers are %+v", workers)
			}
			s.worker(games, 2)
			breeding.Wait()
		})
	}
}

// winningFrom has every match of so many battles or more won.
func winningFrom(battles int) catalog {
	return altered(func(m engine.Machine, a, b engine.Warrior, sample engine.Sample) engine.Tally {
		if sample.Count >= battles {
			return engine.Tally{Wins: sample.Count}
		}
		return m.Match(a, b, sample)
	})
}

func TestWrongAnswersNeverMakeARunThatCannotGoOn(t *testing.T) {
	t.Parallel()
	for _, coevolve := range []bool{false, true} {
		s, run := newSite(t, nil), runOf("vna", 0)
		run.Settings.Coevolve = coevolve
		s.worker(winningFrom(9), 1)
		c := s.coordinate(run)
		c.nextAudit = time.Now().Add(time.Hour) // Nobody finds it out.
		b, fooled := breederOf(run, c), false
		for g := must(b.Found(t.Context(), nil)); g.Stats.Generation < 8; g = must(b.Next(t.Context(), g)) {
			fooled = fooled || slices.ContainsFunc(g.Population, func(m *evolve.Member) bool { return m.Score == 300 })
			if err := breederOf(run, nil).Check(t.Context(), g); err != nil {
				t.Fatal(err)
			}
		}
		if !fooled {
			t.Error("no wrong answer was taken")
		}
	}
}

func TestAJobOfAnotherVersionIsRefused(t *testing.T) {
	t.Parallel()
	s := newSite(t, nil)
	c := s.coordinate(runOf("vna", 0))
	s.worker(games, 1)
	_ = c.link.Publish(c.id.jobs(), append([]byte(magic), version+1))
	s.awaitLog("takes no jobs", "another version of brood")
}

func TestASmallPayloadLimitIsKept(t *testing.T) {
	t.Parallel()
	s, run := newSite(t, func(o *server.Options) { o.MaxPayload = 1024 }), runOf("vna", 0)
	s.worker(games, 2)
	sameHistory(t, run, s.coordinate(run), nil)
	s.awaitLog("too large for the server's max_payload")
}

func TestAJobThatNoWorkerCanPlayIsPlayedByTheRun(t *testing.T) {
	t.Parallel()
	s, run := newSite(t, nil), runOf("vna", 0)
	s.worker(altered(func(m engine.Machine, a, b engine.Warrior, sample engine.Sample) engine.Tally {
		if sample.Count > 20 {
			panic("a bug")
		}
		return m.Match(a, b, sample)
	}), 1)
	sameHistory(t, run, s.coordinate(run), nil)
	s.awaitLog("internal error: a bug", "cluster_test.go", "A job is done here")
}
