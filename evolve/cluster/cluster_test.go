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

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"brood/engine"
)

func TestTwoWorkersServeSeveralRunsAtOnce(t *testing.T) {
	t.Parallel()
	s := newSite(t, nil)
	stops := []func(){s.worker(games, 1), s.worker(games, 2)}
	var runs sync.WaitGroup
	for i, name := range []string{"vna", "vna", "nano", "nano", "tiny", "tiny", "tiny"} {
		runs.Go(func() {
			run := runOf(name, i/3%2)
			c := must(Coordinate(t.Context(), s.client(), run))
			defer c.Close()
			s.await("found the workers", func() bool { return c.roster.cores() > 0 })
			served := false // It is asked during the run, since the roster soon forgets a silent worker.
			sameHistory(t, run, c, i%2 == 1, func(int) { served = served || len(c.roster.list()) > 0 })
			if !served {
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
	must(nc.Subscribe(everyRun.results(), func(m *nats.Msg) {
		for _, data := range [][]byte{m.Data, m.Data[:len(m.Data)/2], nil} {
			_ = nc.Publish(m.Subject, data)
		}
		_ = nc.Publish(runOfSubject(m.Subject).refusals(), m.Data)
	}))
	must(nc.Subscribe(everyRun.jobs(), func(m *nats.Msg) {
		damaged := slices.Clone(m.Data) // It goes under another run id, whose results nobody takes.
		damaged[len(magic)+1+rng.IntN(len(damaged)-len(magic)-1)] = byte(rng.Int())
		for _, data := range [][]byte{damaged, []byte("rubbish")} {
			_ = nc.Publish(runID("earlier").jobs(), data)
		}
		_ = nc.Publish(m.Subject, m.Data)
	}))
	s.worker(games, 2)
	sameHistory(t, run, s.coordinate(run), false, nil)
	if s.awaitLog("Rejected a job", "Rejected a result", "Rejected a refusal"); s.logged("internal error") {
		t.Errorf("a damaged job caused a panic: %q", s.lines)
	}
}

func TestAResultThatMakesNoSenseIsPlayedAgain(t *testing.T) {
	t.Parallel()
	s, run := newSite(t, nil), runOf("vna", 0)
	s.worker(altered(func(m engine.Machine, a, b engine.Warrior, sample engine.Sample) engine.Tally {
		if sample.Count > 100 {
			return engine.Tally{Wins: sample.Count, Draws: 1, Losses: -1}
		}
		return m.Match(a, b, sample)
	}), 1)
	sameHistory(t, run, s.coordinate(run), false, nil)
	s.awaitLog("Rejected a result from")
}

// redrawn is a game with the same match, and more starts to draw placements from.
type redrawn struct{ engine.Game }

func (g redrawn) AllStarts() []int     { return append(slices.Clone(g.Starts()), 1000, 1001) }
func (g redrawn) Mirror(start int) int { return start }
func (g redrawn) At([]int) engine.Game { return lessOne(g) }

type lessOne struct{ engine.Game }

func (g lessOne) Starts() []int { return g.Game.Starts()[1:] }

func otherStarts(name string, options map[string]string) (engine.Game, error) {
	game, err := games(name, options)
	return redrawn{game}, err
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
		gaveWrongScore:        always(100), // The fingerprint does not go that far.
		"vna gives other":     otherStarts,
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
	_ = c.link.Publish(c.id.jobs(), append([]byte(magic), version+1))
	s.awaitLog("Refused worker", "another version of brood")
}

func TestASmallPayloadLimitIsKept(t *testing.T) {
	t.Parallel()
	s, run := newSite(t, func(o *server.Options) { o.MaxPayload = 1024 }), runOf("vna", 0)
	p := &run.Problem
	for i := range 300 {
		p.Hill = append(p.Hill, must(parse(p.Game, fmt.Sprint("x\n", i))))
	}
	s.worker(games, 2)
	c := s.coordinate(run)
	playsAsAlone(t, c, batchOf(run, p.Hill[:5]))
	if len(c.roster.list()) != 1 || s.logged("Rejected") || s.logged("played here") {
		t.Errorf("the workers are %v, and the logs %q", c.roster.list(), s.lines)
	}
	long := must(parse(p.Game, strings.Repeat("a"+strings.Repeat(" sum(sum(a,123),sum(sum(a,123),sum(sum(a,123),sum(a,123))))", 4)+"\n", 5)))
	playsAsAlone(t, c, batchOf(run, []engine.Warrior{p.Hill[0], long, p.Hill[2]}))
	s.awaitLog("too large for the server's max_payload")
}

func TestAJobThatNoWorkerCanPlayIsPlayedByTheRun(t *testing.T) {
	t.Parallel()
	s, run := newSite(t, nil), runOf("vna", 0)
	s.worker(altered(func(m engine.Machine, a, b engine.Warrior, sample engine.Sample) engine.Tally {
		if sample.Count > 100 {
			panic("a bug")
		}
		return m.Match(a, b, sample)
	}), 1)
	sameHistory(t, run, s.coordinate(run), false, nil)
	s.awaitLog("internal error: a bug", "cluster_test.go", "A job is played here")
}
