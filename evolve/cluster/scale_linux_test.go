package cluster

import (
	"context"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"brood/engine"
	"brood/evolve"
	"brood/evolve/climb"
	"brood/mutate"
	builtin "brood/seeds/catalog"
)

func cpuTime() time.Duration {
	var usage unix.Rusage
	_ = unix.Getrusage(unix.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// madeUp gives a match that goes by the warriors' texts, in place of one that is fought.
func madeUp(_ engine.Machine, a, b engine.Warrior, sample engine.Sample) engine.Tally {
	skill := int(crc32.ChecksumIEEE([]byte(a.String()))%600) + len(b.String())*a.Size()%400
	wins := sample.Count * skill / 1000
	return engine.Tally{Wins: wins, Losses: sample.Count - wins}
}

// A simulation is workers that wait in place of working. Their answers are as large as real ones.
type simulation struct {
	rules     *climb.Rules
	operators []mutate.Operator
	// battle is the time that one takes, and whole the number in a match.
	battle time.Duration
	whole  int
	busy   atomic.Int64
}

func (s *simulation) result(m jobMessage, f *climb.Field, rng *rand.Rand) (r climb.Result) {
	w := must(parse(s.rules.Game, m.Warriors[:1]))[0]
	if w == nil {
		w = s.rules.Genetics.Random(rng)
	}
	for _, match := range m.Job.Matches {
		r.Tallies = append(r.Tallies, madeUp(nil, w, f.Opponents[match.Opponent], match.Sample))
	}
	if r.Battles = climb.Battles(m.Job.Matches); m.Job.Matches != nil {
		return r
	}
	r.Battles = m.Job.Budget + m.Job.Sample
	for step := 0; step < 2 && m.Job.Budget > 0; step++ {
		child := mutate.Breed(rng, s.operators, w, nil, 1)
		r.Steps = append(r.Steps, climb.Step{Warrior: child.Warrior, Parent: climb.None, Mate: climb.None, Operators: child.Operators})
		for _, opponent := range f.Opponents {
			r.Steps[step].Tallies = append(r.Steps[step].Tallies, madeUp(nil, child.Warrior, opponent, engine.Sample{Count: s.whole}))
		}
	}
	for _, op := range s.rules.Genetics.Operators()[:20] {
		r.Operators = append(r.Operators, climb.OperatorStats{Name: op.Name, Tried: 10, Effort: 1000})
	}
	return r
}

// work is one process with so many cores.
func (s *simulation) work(ctx context.Context, server Server, name string, cores int, fields *cache[string, *climb.Field]) {
	w := &worker{link: must(connect(ctx, server, name)), name: name, cores: cores}
	defer w.Close()
	for range cores {
		go func() {
			queue, err := w.queue(ctx)
			for rng := rand.New(rand.NewPCG(rand.Uint64(), 0)); err == nil && ctx.Err() == nil; {
				var m jobMessage
				job, _ := pull(ctx, queue)
				if job == nil || decode(job.Data(), &m) != nil {
					continue
				}
				of := runOfSubject(job.Subject())
				f, err := fields.get(m.FieldHash, func() (*climb.Field, error) {
					var f field
					err := w.fetch(ctx, of, m.FieldHash, &f)
					for _, source := range f.Sources {
						f.Opponents = append(f.Opponents, spelt(source.Source))
					}
					return &f.Field, err
				})
				if err != nil {
					continue
				}
				result := s.result(m, f, rng)
				took := time.Duration(float64(result.Battles) * float64(s.battle) * (0.5 + rng.Float64())) // Jobs differ threefold.
				sleep(ctx, took)
				s.busy.Add(int64(took))
				_, _ = w.answer(of, m.ID, result, nil), job.Ack()
			}
		}()
	}
	for going := true; going; going = sleep(ctx, reportEvery) {
		w.report(reports, cores, "")
	}
}

type spelt string

func (s spelt) String() string { return string(s) }
func (s spelt) Size() int      { return len(s) }

// BenchmarkSimulation is a real hub, coordinator and search with default settings, and 256 cores that only wait. It gives
// how busy they are in the second minute, and the processor time of the whole simulation meanwhile.
func BenchmarkSimulation(b *testing.B) {
	const processes, cores = 16, 16
	for name, battle := range map[string]time.Duration{"vna": 2500 * time.Nanosecond, "nano": 2 * time.Microsecond} {
		b.Run(name, func(b *testing.B) {
			game := must(builtin.BuiltIn().Open(name, nil))
			settings := evolve.Defaults()
			settings.Coevolve = true
			p := evolve.Problem{Game: alteredGame{game.Game, madeUp}, Genetics: game.Genetics, Hill: engine.Warriors(must(game.Hill()))}
			s := &simulation{rules: must(p.Rules(settings)), battle: battle, whole: 2 * len(game.Starts())}
			s.operators = slices.DeleteFunc(s.rules.Genetics.Operators(), func(op mutate.Operator) bool { return op.Name != "nudge-offset" && op.Name != "redraw-field" })
			hub := must(NewHub("127.0.0.1:0", Invitation{}))
			defer hub.Close()
			ctx, stop := context.WithCancel(b.Context())
			defer stop()
			var fields cache[string, *climb.Field]
			for i := range processes {
				go s.work(ctx, hub.Invitation.Server(), string(rune('a'+i)), cores, &fields)
			}
			c := must(Coordinate(ctx, hub.Server(), Run{Games: builtin.BuiltIn(), Game: name, Settings: settings, Hill: p.Hill}))
			defer c.Close()
			c.nextAudit = time.Now().Add(time.Hour)
			breeder := must(evolve.New(p, settings, 1))
			breeder.Use(c)
			began, g := time.Now(), must(breeder.Found(ctx, nil))
			until := func(d time.Duration) (busy, cpu time.Duration) {
				for time.Since(began) < d {
					g = must(breeder.Next(ctx, g))
				}
				return time.Duration(s.busy.Load()), cpuTime()
			}
			busyBefore, cpuBefore := until(time.Minute)
			busySoon, _ := until(time.Minute + 10*time.Second)
			busy, cpu := until(2 * time.Minute)
			b.ReportMetric(100*(busySoon-busyBefore).Seconds()/10/processes/cores, "%-busy-at-first")
			b.ReportMetric(100*(busy-busyBefore).Minutes()/processes/cores, "%-busy")
			b.ReportMetric((cpu - cpuBefore).Minutes(), "cores-in-all")
		})
	}
}
