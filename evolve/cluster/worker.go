package cluster

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"brood/engine"
	"brood/evolve/internal/race"
)

type worker struct {
	*link
	name  string
	cores int
	games engine.Lookup

	setups cache[*rules]
	halls  cache[[]engine.Warrior]
	// over has, for each life, the last stage whose jobs it no longer needs.
	over cache[*atomic.Int64]
}

// rules are a setup that has been read, and whose proof this engine has matched.
type rules struct {
	game    engine.Game
	hill    []engine.Warrior
	battles int
}

// Work fights for any run on the server, on that many cores, until ctx ends.
func Work(ctx context.Context, server Server, games engine.Lookup, cores int) (err error) {
	host, _ := os.Hostname()
	host, _, _ = strings.Cut(cmp.Or(host, "worker"), ".")
	w := &worker{name: host[:min(len(host), 40)] + "-" + strings.ToLower(rand.Text()[:5]), cores: max(cores, 1), games: games}
	if w.link, err = connect(ctx, server, w.name); err != nil {
		return err
	}
	defer w.leave("")
	_, err = w.Subscribe(everyLife.over(), func(m *nats.Msg) {
		if stage, err := strconv.ParseInt(string(m.Data), 10, 64); err == nil {
			w.overFor(lifeOf(m.Subject)).Store(stage)
		}
	})
	if err := cmp.Or(err, w.permitted()); err != nil {
		return err
	}
	w.log("Worker %s is waiting for jobs from %s, with --workers %d.", w.name, server.address(), w.cores)
	var all sync.WaitGroup
	for range w.cores {
		all.Go(func() { w.pull(ctx) })
	}
	all.Wait()
	return nil
}

func lifeOf(subject string) life { return life(subject[strings.LastIndexByte(subject, '.')+1:]) }

func (w *worker) overFor(l life) *atomic.Int64 {
	stage, _ := w.over.get(string(l), func() (*atomic.Int64, error) { return new(atomic.Int64), nil })
	return stage
}

// pull is one core's loop. It asks for a job only when it can begin one.
func (w *worker) pull(ctx context.Context) {
	machines := map[*rules]engine.Machine{}
	for ctx.Err() == nil {
		queue, err := w.queue(ctx)
		for err == nil {
			var job jetstream.Msg
			waiting, cancel := context.WithTimeout(ctx, 2*time.Second)
			job, err = queue.Next(jetstream.FetchContext(waiting))
			if cancel(); err == nil {
				w.take(ctx, job, machines)
			}
		}
		if !errors.Is(err, nats.ErrTimeout) && !errors.Is(err, context.DeadlineExceeded) {
			sleep(ctx, time.Second/4)
		}
	}
}

// An unfit error says why this worker cannot serve a run.
type unfit struct{ error }

// take does a job, and tells the queue what came of it. If a word of that is lost,
// the job is only done again.
func (w *worker) take(ctx context.Context, job jetstream.Msg, machines map[*rules]engine.Machine) {
	working, done := context.WithCancel(ctx)
	reminder := time.AfterFunc(ackWait/3, func() {
		for more := true; more; more = sleep(working, ackWait/3) {
			_ = job.InProgress()
		}
	})
	of := lifeOf(job.Subject())
	res, err := w.do(ctx, of, job.Data(), machines)
	reminder.Stop()
	done()

	refused, isUnfit := errors.AsType[unfit](err)
	switch {
	case err == nil:
		if w.Publish(of.results(), res.write()) == nil {
			_ = job.Ack()
		}
	case ctx.Err() != nil:
		_ = job.Nak()
	case isUnfit:
		w.complain("Refused by run %s: %v. Use the same version of brood on both.", of, refused)
		word, _ := json.Marshal(refusal{w.name, w.cores, refused.Error()})
		_, _ = w.Publish(of.refusals(), word), job.Nak()
		sleep(ctx, time.Second/4) // Another worker gets the job meanwhile.
	case errors.Is(err, errGone):
		_ = job.Term()
	default:
		w.complain("Rejected a job of %d bytes on %s: %v.", len(job.Data()), job.Subject(), err)
		r := open(job.Data())
		if id := new(header).read(r); r.err == nil { // The run need not wait for it.
			_ = w.Publish(of.results(), (&result{id: id, worker: w.name, cores: w.cores}).write())
		}
		_ = job.Term()
	}
}

func (w *worker) do(ctx context.Context, of life, job []byte, machines map[*rules]engine.Machine) (res *result, err error) {
	defer func() {
		if bug := recover(); bug != nil {
			clear(machines)
			w.complain("Internal error: %v.", bug)
			err = errors.New("it could not be played")
		}
	}()
	var h header
	r, over := open(job), w.overFor(of)
	res = &result{id: h.read(r), worker: w.name, cores: w.cores}
	stop := func() bool { return int64(h.stage) <= over.Load() || ctx.Err() != nil }
	switch {
	case errors.Is(r.err, errVersion):
		return nil, unfit{r.err}
	case r.err != nil:
		return nil, r.err
	case stop():
		return nil, errGone
	case slices.Contains(h.banned, w.name):
		return nil, unfit{errors.New(gaveWrongScore)}
	}
	rules, c, err := w.course(ctx, of, &h)
	if err != nil {
		return nil, err
	}
	if machines[rules] == nil {
		if len(machines) >= 4 {
			clear(machines)
		}
		machines[rules] = rules.game.NewMachine()
	}

	began, size, each := time.Now(), mostPreamble, h.mostEach(c)
	for pace := (*race.Pace)(nil); len(r.data) > 0; {
		t, err := h.readTask(r, rules.game, c, pace)
		if err != nil {
			return nil, err
		}
		if size += mostPlayed(t, each); size > int(w.MaxPayload()) {
			return nil, errors.New("its result would not fit in a message")
		}
		played, finished := h.play(counted{machines[rules], &res.battles}, c, t, stop)
		if !finished {
			return nil, errGone
		}
		res.played, pace = append(res.played, played), t.runner.Pace
	}
	res.took = time.Since(began)
	return res, nil
}

// A counted machine adds up its battles.
type counted struct {
	engine.Machine
	battles *int
}

func (m counted) Match(a, b engine.Warrior, sample engine.Sample) engine.Tally {
	*m.battles += sample.Count
	return m.Machine.Match(a, b, sample)
}

// course finds a job's rules and opponents.
func (w *worker) course(ctx context.Context, of life, h *header) (*rules, *race.Course, error) {
	r, err := w.setups.get(h.setup, func() (*rules, error) {
		var s setup
		if err := w.fetch(ctx, of, h.setup, &s); err != nil {
			return nil, err
		}
		r, err := w.prove(ctx, s)
		if err != nil {
			return nil, unfit{err}
		}
		w.log("Fighting %s against %d opponents.", s.Game, len(s.Hill))
		return r, nil
	})
	if err != nil {
		return nil, nil, err
	}
	opponents, err := w.halls.get(h.setup+h.hall, func() ([]engine.Warrior, error) {
		var hall []string
		if err := w.fetch(ctx, of, h.hall, &hall); err != nil {
			return nil, err
		}
		famous, err := parseAll(r.game, hall)
		return slices.Concat(r.hill, famous), err
	})
	return r, &race.Course{Opponents: opponents, Hill: len(r.hill), Battles: r.battles, Offset: h.offset}, err
}

func (w *worker) prove(ctx context.Context, s setup) (*rules, error) {
	game, err := w.games(s.Game, s.Options)
	if err != nil {
		return nil, err
	}
	hill, err := parseAll(game, s.Hill)
	probes, badProbes := parseAll(game, s.Probes)
	if err := cmp.Or(err, badProbes); err != nil {
		return nil, err
	}
	if own, err := proof(ctx, game, hill, probes); err != nil || own != s.Proof {
		return nil, cmp.Or(err, fmt.Errorf("its engine for %s gives other results than the run's", s.Game))
	}
	return &rules{game, hill, 2 * len(game.Starts())}, nil
}
