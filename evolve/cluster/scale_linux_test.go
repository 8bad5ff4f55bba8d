package cluster

import (
	"fmt"
	"hash/maphash"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"brood/engine"
	"brood/engine/vna"
	"brood/evolve"
	"brood/evolve/internal/fight"
	mutatevna "brood/mutate/vna"
	"brood/seeds"
)

func cpuTime() time.Duration {
	var usage unix.Rusage
	_ = unix.Getrusage(unix.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// large returns a run against the built-in hill.
func large(name string) Run {
	run := runOf(name, 0)
	p := &run.Problem
	if name == "vna" {
		game := must(vna.New(vna.Rules{}))
		p.Game, p.Genetics = game, must(mutatevna.New(game, 200))
	}
	p.Hill, p.Holdout = nil, nil
	for _, seed := range must(seeds.Read(p.Game, name)) {
		p.Hill = append(p.Hill, seed.Warrior)
	}
	return run
}

func underWay(b *testing.B, run Run) *evolve.Generation {
	breeder := must(evolve.New(run.Problem, evolve.Defaults(), 0))
	g := must(breeder.Found(b.Context(), nil))
	for range 12 {
		g = must(breeder.Next(b.Context(), g))
	}
	return g
}

func breederOn(c fight.Remote, run Run, children int) *evolve.Breeder {
	settings := evolve.Defaults()
	settings.Children = children
	breeder := must(evolve.New(run.Problem, settings, 0))
	breeder.Use(c)
	return breeder
}

// BenchmarkCosts gives what a child costs in a default generation, on the cluster and on one
// machine's two cores.
func BenchmarkCosts(b *testing.B) {
	children := evolve.Defaults().Children
	for _, name := range []string{"vna", "nano"} {
		b.Run(name, func(b *testing.B) {
			s := newSite(b, nil)
			run := large(name)
			g := underWay(b, run)
			for range 2 {
				s.worker(func(string, map[string]string) (engine.Game, error) { return run.Problem.Game, nil }, 1)
			}
			c := s.coordinate(run)
			remote, local := breederOn(c, run, children), must(evolve.New(run.Problem, evolve.Defaults(), 2))
			here, there := must(local.Next(b.Context(), g)), must(remote.Next(b.Context(), g))
			wire, jobs, batches := c.link.Stats(), c.jobs, c.batches
			var localCPU, remoteCPU time.Duration
			localSeconds, remoteSeconds := here.Stats.Seconds, there.Stats.Seconds
			for b.Loop() {
				began := cpuTime()
				here = must(local.Next(b.Context(), here))
				between := cpuTime()
				there = must(remote.Next(b.Context(), there))
				localCPU += between - began
				remoteCPU += cpuTime() - between
			}
			generations, n := float64(b.N), float64(b.N*children)
			b.ReportMetric(localCPU.Seconds()*1e6/n, "local-µs/child")
			b.ReportMetric(remoteCPU.Seconds()*1e6/n, "cluster-µs/child")
			b.ReportMetric(100*(here.Stats.Seconds-localSeconds)/(there.Stats.Seconds-remoteSeconds), "%-of-local-rate")
			b.ReportMetric(float64(c.link.Stats().OutBytes-wire.OutBytes)/n, "out-B/child")
			b.ReportMetric(float64(c.link.Stats().InBytes-wire.InBytes)/n, "in-B/child")
			b.ReportMetric(float64(c.batches-batches)/generations, "batches/generation")
			b.ReportMetric(float64(c.jobs-jobs)/generations, "jobs/generation")
		})
	}
}

// A waitingGame fights no battle. It makes up a tally from the warriors' texts, and
// its machines wait as if they had fought.
type waitingGame struct {
	engine.Game
	battle time.Duration
}

type waitingMachine struct {
	waitingGame
	whole int
	owed  time.Duration
}

var hashSeed = maphash.MakeSeed()

func (g waitingGame) NewMachine() engine.Machine {
	return &waitingMachine{waitingGame: g, whole: 2 * len(g.Starts())}
}

func (m *waitingMachine) Match(a, _ engine.Warrior, sample engine.Sample) engine.Tally {
	if m.owed += time.Duration(sample.Count) * m.battle; m.owed > 2*time.Millisecond {
		began := time.Now()
		time.Sleep(m.owed)
		m.owed -= time.Since(began)
	}
	// The parts of a match add up to skill, wherever the first begins.
	skill := int(maphash.String(hashSeed, a.String()) % uint64(m.whole))
	wins := (sample.First+sample.Count)*skill/m.whole - sample.First*skill/m.whole
	return engine.Tally{Wins: wins, Losses: sample.Count - wins}
}

// BenchmarkSimulation is a real server and coordinator, and workers that wait in place
// of fighting. It gives the share of their time that went to battles that counted.
func BenchmarkSimulation(b *testing.B) {
	base := large("vna")
	for _, c := range []struct {
		cores, children int
		battle          time.Duration
	}{{16, 4096, 20 * time.Microsecond}, {256, 8192, 400 * time.Microsecond}} {
		b.Run(fmt.Sprintf("cores=%d/children=%d/battle=%v", c.cores, c.children, c.battle), func(b *testing.B) {
			s, run := newSite(b, nil), base
			run.Problem.Game = waitingGame{base.Problem.Game, 0}
			g := must(must(evolve.New(run.Problem, evolve.Defaults(), 0)).Found(b.Context(), nil))
			for range c.cores / 16 {
				s.worker(func(string, map[string]string) (engine.Game, error) {
					return waitingGame{base.Problem.Game, c.battle}, nil
				}, 16)
			}
			coordinator := s.coordinate(run)
			s.await("found the workers", func() bool { return coordinator.roster.cores() >= c.cores })
			breeder := breederOn(coordinator, run, c.children)
			g = must(breederOn(coordinator, run, 1024).Next(b.Context(), g)) // The workers fetch and verify their setup.
			battles := g.Stats.Battles
			for b.Loop() {
				g = must(breeder.Next(b.Context(), g))
			}
			useful := time.Duration(g.Stats.Battles-battles) * c.battle
			b.ReportMetric(100*useful.Seconds()/b.Elapsed().Seconds()/float64(c.cores), "%-busy")
			b.ReportMetric(useful.Seconds()*1e6/float64(b.N*c.children), "fighting-µs/child")
		})
	}
}
