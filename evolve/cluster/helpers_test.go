package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"

	"brood/engine"
	"brood/engine/redcode"
	"brood/engine/vna"
	"brood/evolve"
	"brood/mutate"
	mutateredcode "brood/mutate/redcode"
	mutatevna "brood/mutate/vna"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// A catalog has short games, and may change them.
type catalog func(engine.Game) (engine.Game, error)

var games = catalog(func(game engine.Game) (engine.Game, error) { return game, nil })

func (c catalog) Breeding(name string, _ map[string]string) (engine.Game, mutate.Genetics, error) {
	if name == "vna" {
		game := must(vna.New(vna.Rules{Rounds: 60}))
		changed, err := c(game)
		return changed, must(mutatevna.New(game, 40)), err
	}
	rules := must(redcode.Hill(name))
	rules.Cycles = 150
	game := must(redcode.New(rules))
	changed, err := c(game)
	return changed, mutateredcode.New(game), err
}

func (catalog) Fitness(string) (engine.Fitness, error) { return nil, errors.ErrUnsupported }

func runOf(name string, cores int) Run {
	game, _, _ := games.Breeding(name, nil)
	hill := []text{{Source: "mov 2, <-9\njmp -1"}, {Source: "spl #0, -5\nmov 3, <-1\ndjn.f -1, <30"}, {Source: "mov 0, 1"}}
	if name == "vna" {
		hill = []text{{Source: "a sum(a,3)\n1 sum(a,16) -1\nx"}, {Source: "0 137 137"}, {Source: "9 100 0"}}
	}
	settings := evolve.Defaults()
	settings.Seed, settings.Population, settings.Children, settings.Coevolve = 3, 16, 1, true
	return Run{Games: games, Game: name, Settings: settings, Hill: must(parse(game, hill)), Cores: cores}
}

func breederOf(run Run, c *Coordinator) *evolve.Breeder {
	p := evolve.Problem{Hill: run.Hill, Holdout: run.Hill[1:], Template: run.Template}
	p.Game, p.Genetics, _ = run.Games.Breeding(run.Game, nil)
	b := must(evolve.New(p, run.Settings, 1))
	if c != nil {
		b.Use(c)
	}
	return b
}

// A site is a real server on loopback, and all that its clients have logged.
type site struct {
	testing.TB
	options server.Options
	server  *server.Server

	mu    sync.Mutex
	lines []string
}

func newSite(t testing.TB, change func(*server.Options)) *site {
	s := &site{TB: t, options: server.Options{Host: "127.0.0.1", Port: server.RANDOM_PORT, JetStream: true, NoLog: true, NoSigs: true}}
	if change != nil {
		change(&s.options)
	}
	s.start()
	t.Cleanup(func() { s.server.Shutdown() })
	return s
}

// start begins with empty storage, on the port of any earlier start.
func (s *site) start() {
	options := s.options.Clone()
	options.StoreDir, options.AccountResolver = s.TempDir(), s.options.AccountResolver
	s.server = must(server.NewServer(options))
	if s.server.Start(); !s.server.ReadyForConnections(time.Minute) {
		s.Fatal("the server did not start")
	}
	s.options.Port = s.server.Addr().(*net.TCPAddr).Port
}

func (s *site) client() Server {
	return Server{URL: fmt.Sprint("nats://127.0.0.1:", s.options.Port), Log: func(message string) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.lines = append(s.lines, message)
	}}
}

func (s *site) logged(text string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.ContainsFunc(s.lines, func(line string) bool { return strings.Contains(line, text) })
}

func (s *site) await(what string, holds func() bool) {
	s.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.mu.Lock()
			defer s.mu.Unlock()
			s.Fatalf("never %s; the logs are\n%s", what, strings.Join(s.lines, "\n"))
		}
	}
}

func (s *site) awaitLog(texts ...string) {
	s.Helper()
	for _, text := range texts {
		s.await("logged "+text, func() bool { return s.logged(text) })
	}
}

// worker starts one, and returns what stops it.
func (s *site) worker(games evolve.Catalog, cores int) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var working sync.WaitGroup
	client := s.client()
	working.Go(func() {
		if err := Work(ctx, client, games, cores); err != nil && ctx.Err() == nil {
			s.Error(err)
		}
	})
	stop = func() { cancel(); working.Wait() }
	s.Cleanup(stop)
	return stop
}

func (s *site) coordinate(run Run) *Coordinator {
	c := must(Coordinate(s.Context(), s.client(), run))
	s.Cleanup(c.Close)
	return c
}

// history breeds on a cluster, or without one if that is nil. It calls between before each generation.
func history(t testing.TB, run Run, c *Coordinator, between func(generation int)) (all []string) {
	b := breederOf(run, c)
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	g := must(b.Found(ctx, nil))
	for i := range 10 {
		if between != nil {
			between(i + 1)
		}
		g = must(b.Next(ctx, g))
		stats := g.Stats
		stats.Seconds = 0
		all = append(all, fmt.Sprint(string(must(json.Marshal(stats))), g.Operators, string(must(json.Marshal(g.Schedule))), g.Tuning))
		for _, m := range slices.Concat(g.Population, g.League) {
			all = append(all, fmt.Sprint(m.ID, m.Warrior, m.Tally, m.Training, m.Niche))
		}
	}
	return all
}

func sameHistory(t testing.TB, run Run, c *Coordinator, between func(generation int)) {
	t.Helper()
	if !slices.Equal(history(t, run, c, between), history(t, run, nil, nil)) {
		t.Errorf("%s: the history is not that of one machine", run.Game)
	}
}

// altered returns games whose machines pass each match through a function.
func altered(match func(m engine.Machine, a, b engine.Warrior, s engine.Sample) engine.Tally) catalog {
	return func(game engine.Game) (engine.Game, error) { return alteredGame{game, match}, nil }
}

type alteredGame struct {
	engine.Game
	match func(m engine.Machine, a, b engine.Warrior, s engine.Sample) engine.Tally
}

type alteredMachine struct {
	engine.Machine
	alteredGame
}

func (g alteredGame) NewMachine() engine.Machine { return alteredMachine{g.Game.NewMachine(), g} }

func (m alteredMachine) Match(a, b engine.Warrior, s engine.Sample) engine.Tally {
	return m.match(m.Machine, a, b, s)
}
