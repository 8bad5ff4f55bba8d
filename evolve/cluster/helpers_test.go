package cluster

import (
	"context"
	"encoding/json"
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
	mutateredcode "brood/mutate/redcode"
	mutatevna "brood/mutate/vna"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func games(name string, _ map[string]string) (engine.Game, error) {
	if name == "nano" {
		return redcode.New(must(redcode.Hill("nano")))
	}
	if name == "tiny" { // Its matches are sampled.
		rules := must(redcode.Hill("tiny"))
		rules.Cycles = 150
		return redcode.New(rules)
	}
	return vna.New(vna.Rules{Rounds: 60})
}

func runOf(name string, cores int) Run {
	game := must(games(name, nil))
	p := evolve.Problem{Game: game}
	hill := []string{"a sum(a,3)\n1 sum(a,16) -1\nx", "0 137 137", "9 100 0"}
	if ring, ok := game.(*redcode.Game); ok {
		p.Genetics, hill = mutateredcode.New(ring), []string{"mov 2, <-9\njmp -1", "spl #0, -5\nmov 3, <-1\ndjn.f -1, <30", "mov 0, 1"}
	} else {
		p.Genetics = must(mutatevna.New(game.(*vna.Game), 40))
	}
	p.Hill = must(parseAll(game, hill))
	p.Holdout = p.Hill[1:]
	return Run{Problem: p, Game: name, Cores: cores}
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
func (s *site) worker(games engine.Lookup, cores int) (stop func()) {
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
func history(t testing.TB, run Run, c *Coordinator, coevolve bool, between func(generation int)) (all []string) {
	settings := evolve.Defaults()
	settings.Seed, settings.Population, settings.Children, settings.Coevolve = 3, 16, 40, coevolve
	b := must(evolve.New(run.Problem, settings, 1))
	if c != nil {
		b.Use(c)
	}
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
		all = append(all, fmt.Sprint(string(must(json.Marshal(stats))), g.Operators, string(g.State)))
		for _, m := range slices.Concat(g.Population, g.Hall) {
			all = append(all, fmt.Sprint(m.ID, m.Warrior, m.Tally, m.Training, m.Niche))
		}
	}
	return all
}

func sameHistory(t testing.TB, run Run, c *Coordinator, coevolve bool, between func(generation int)) {
	t.Helper()
	if !slices.Equal(history(t, run, c, coevolve, between), history(t, run, nil, coevolve, nil)) {
		t.Errorf("%s, with coevolve %v: the history is not that of one machine", run.Game, coevolve)
	}
}

// altered returns games whose machines pass each match through a function.
func altered(match func(m engine.Machine, a, b engine.Warrior, s engine.Sample) engine.Tally) engine.Lookup {
	return func(name string, options map[string]string) (engine.Game, error) {
		game, err := games(name, options)
		return alteredGame{game, match}, err
	}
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
