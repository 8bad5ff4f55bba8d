package cluster

import (
	"context"
	"fmt"
	"hash/maphash"
	"runtime"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"brood/engine"
	"brood/engine/vna"
	"brood/evolve"
	"brood/evolve/internal/race"
	mutatevna "brood/mutate/vna"
	"brood/seeds"
)

func cpuTime(who int) time.Duration {
	var usage unix.Rusage
	_ = unix.Getrusage(who, &usage)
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
	p.Hill = nil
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

func breederOn(c race.Remote, run Run, children int) *evolve.Breeder {
	settings := evolve.Defaults()
	settings.Children = children
	breeder := must(evolve.New(run.Problem, settings, 0))
	breeder.Use(race.HandleOf(c))
	return breeder
}

// A timedTrack adds up the process's time in proposing, during which no job is out.
type timedTrack struct {
	*coordinator
	proposing time.Duration
	runners   int
}

func (t *timedTrack) Heats(ctx context.Context, c *race.Course, n int, enter func() ([]*race.Runner, error)) error {
	var all []*race.Runner
	began := cpuTime(unix.RUSAGE_SELF)
	for more := must(enter()); len(more) > 0; more = must(enter()) {
		all = append(all, more...)
	}
	t.proposing, t.runners = t.proposing+cpuTime(unix.RUSAGE_SELF)-began, t.runners+len(all)
	return t.coordinator.Heats(ctx, c, n, func() (entered []*race.Runner, _ error) {
		entered, all = all, nil
		return entered, nil
	})
}

// BenchmarkCosts gives what a child costs: on the coordinator's one serial thread, in
// proposing, which all its cores share, on a worker, and on the wire.
func BenchmarkCosts(b *testing.B) {
	const children = 4096
	for _, name := range []string{"vna", "nano"} {
		b.Run(name, func(b *testing.B) {
			s := newSite(b, nil)
			run := large(name)
			g := underWay(b, run)
			s.worker(func(string, map[string]string) (engine.Game, error) { return run.Problem.Game, nil }, 2)
			track := &timedTrack{coordinator: s.coordinate(run)}
			breeder := breederOn(track, run, children)
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			serial, all := cpuTime(unix.RUSAGE_THREAD), cpuTime(unix.RUSAGE_SELF)
			for b.Loop() {
				must(breeder.Next(b.Context(), g))
			}
			serial, all = cpuTime(unix.RUSAGE_THREAD)-serial, cpuTime(unix.RUSAGE_SELF)-all
			n, wire := float64(b.N*children), track.link.Stats()
			b.ReportMetric(serial.Seconds()*1e6/n, "serial-µs/child")
			b.ReportMetric(track.proposing.Seconds()*1e6/n, "proposing-µs/child")
			b.ReportMetric((all-serial-track.proposing).Seconds()*1e6/n, "racing-µs/child")
			b.ReportMetric(float64(wire.OutBytes)/n, "out-B/child")
			b.ReportMetric(float64(wire.InBytes)/n, "in-B/child")
			b.ReportMetric(float64(wire.OutBytes)/float64(track.jobs), "B/job")
			b.ReportMetric(float64(track.runners)/n, "new/child")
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
	owed time.Duration
}

var hashSeed = maphash.MakeSeed()

func (g waitingGame) NewMachine() engine.Machine { return &waitingMachine{waitingGame: g} }

func (m *waitingMachine) Match(a, _ engine.Warrior, sample engine.Sample) engine.Tally {
	if m.owed += time.Duration(sample.Count) * m.battle; m.owed > 2*time.Millisecond {
		began := time.Now()
		time.Sleep(m.owed)
		m.owed -= time.Since(began)
	}
	skill := int(maphash.String(hashSeed, a.String()) % 1000)
	wins := (sample.Count*skill + sample.First*617%1000) / 1000
	return engine.Tally{Wins: wins, Losses: sample.Count - wins}
}

// BenchmarkSimulation is a real server and coordinator, and workers that wait in place
// of fighting. It gives the share of their time that went to battles that counted.
func BenchmarkSimulation(b *testing.B) {
	base := large("vna")
	for _, c := range []struct {
		cores, children int
		battle          time.Duration
	}{{16, 4096, 20 * time.Microsecond}, {256, 65536, 400 * time.Microsecond}, {256, 8192, 400 * time.Microsecond}} {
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
			g = must(breederOn(coordinator, run, 1024).Next(b.Context(), g)) // The workers fetch and prove their setup.
			battles := g.Stats.Battles
			for b.Loop() {
				g = must(breeder.Next(b.Context(), g))
			}
			useful := time.Duration(g.Stats.Battles-battles) * c.battle
			b.ReportMetric(100*useful.Seconds()/b.Elapsed().Seconds()/float64(c.cores), "%-busy")
			b.ReportMetric(useful.Seconds()*1e6/float64(b.N*c.children), "racing-µs/child")
		})
	}
}
