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
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"brood/engine"
	"brood/evolve"
	"brood/evolve/climb"
)

// A worker is what the cores of one process share.
type worker struct {
	*link
	name  string
	cores int
	games evolve.Catalog
	// refusal says why the server gives it no jobs, or is "".
	refusal atomic.Value

	// rules and fields are by the hashes of the setup, and of the setup and the field.
	rules  cache[string, *climb.Rules]
	fields cache[[2]string, *climb.Field]
}

// Work does the jobs of any run on the server, on that many cores, until ctx ends.
func Work(ctx context.Context, server Server, games evolve.Catalog, cores int) (err error) {
	host, _ := os.Hostname()
	host, _, _ = strings.Cut(cmp.Or(host, "worker"), ".")
	w := &worker{name: fmt.Sprintf("%.40s-%s", host, strings.ToLower(rand.Text()[:5])), cores: max(cores, 1), games: games}
	w.refusal.Store("")
	if w.link, err = connect(ctx, server, w.name); err != nil {
		return err
	}
	defer w.leave("")
	_, err = w.Subscribe(rollCall, func(*nats.Msg) { w.report(reports, w.cores, w.refusal.Load().(string)) })
	// Nobody reads these, but the server says if it would refuse the real ones.
	const nobody runID = "nobody"
	for _, subject := range []string{nobody.results(), nobody.refusals(), nobody.content()} {
		err = cmp.Or(err, w.Publish(subject, nil))
	}
	if err = cmp.Or(err, w.permitted()); err != nil {
		return err
	}
	w.log("Worker %s is waiting for jobs from %s, with --workers %d.", w.name, server.address(), w.cores)
	var all sync.WaitGroup
	for range w.cores {
		all.Go(func() { w.serve(ctx) })
	}
	for going := true; going; going = sleep(ctx, reportEvery) {
		w.report(reports, w.cores, w.refusal.Load().(string))
	}
	all.Wait()
	w.report(reports, 0, "")
	return nil
}

func (w *worker) report(subject string, cores int, reason string) {
	word, _ := json.Marshal(report{w.name, cores, fmt.Sprintf("%.300s", reason)})
	_ = w.Publish(subject, word) // Another will follow.
}

// serve is one core's work. It pulls a job only when it can begin it.
func (w *worker) serve(ctx context.Context) {
	var climbers cache[*climb.Rules, *climb.Climber]
	var queue jetstream.Consumer
	const passing = 6 // failures, as while a server stops or makes the queue again
	for failures := 0; ctx.Err() == nil; {
		var job jetstream.Msg
		var err error
		if queue == nil {
			queue, err = w.queue(ctx)
		}
		if err == nil {
			job, err = pull(ctx, queue)
		}
		if failures++; err == nil || !w.IsConnected() {
			failures = 0
			w.refusal.Store("")
		} else if failures > passing && ctx.Err() == nil {
			w.refusal.Store(fmt.Sprintf("the server refuses its pulls (%v)", withQueueAdvice(err)))
			w.complain("This worker takes no jobs: %s.", w.refusal.Load())
		}
		if job != nil {
			w.take(ctx, job, &climbers)
		} else if queue = nil; err != nil { // The server may have lost the queue.
			sleep(ctx, time.Second/4)
		}
	}
}

// pull returns nil if no job comes within a second or two.
func pull(ctx context.Context, queue jetstream.Consumer) (jetstream.Msg, error) {
	const longest = 2 * time.Second
	ctx, cancel := context.WithTimeout(ctx, min(cmp.Or(queue.CachedInfo().Config.MaxRequestExpires, longest), longest))
	defer cancel()
	batch, err := queue.Fetch(1, jetstream.FetchContext(ctx))
	if err != nil {
		return nil, err
	}
	job := <-batch.Messages()
	if err := batch.Error(); job == nil && ctx.Err() == nil && !errors.Is(err, nats.ErrTimeout) {
		return nil, err
	}
	return job, nil
}

// An unfit error says why this worker cannot serve a run.
type unfit struct{ error }

// take does a job, and tells the queue what came of it. If a word of that is lost, the job is only done again.
func (w *worker) take(ctx context.Context, job jetstream.Msg, climbers *cache[*climb.Rules, *climb.Climber]) {
	working, done := context.WithCancel(ctx)
	defer done()
	go func() {
		for sleep(working, ackWait/4) {
			_ = job.InProgress()
		}
	}()
	of := runOfSubject(job.Subject())
	var message jobMessage
	var result climb.Result
	err := decode(job.Data(), &message)
	if err == nil {
		err = engine.Guarded(func() (err error) { result, err = w.do(ctx, of, &message, climbers); return err })
	}
	if _, isUnfit := errors.AsType[unfit](err); ctx.Err() != nil || errors.Is(err, errSilent) {
		_ = job.Nak()
	} else if isUnfit || errors.Is(err, errVersion) {
		w.complain("Refused the jobs of run %s: %v.", of, err)
		w.report(of.refusals(), w.cores, err.Error())
		_ = job.Nak()
	} else if errors.Is(err, errGone) || w.answer(of, message.ID, result, err) == nil {
		_ = job.Ack()
	}
	if err != nil && !errors.Is(err, errGone) {
		sleep(ctx, time.Second/10) // One that fails at once would take all the jobs from those that work.
	}
}

func (w *worker) answer(to runID, id int, result climb.Result, failure error) error {
	a := answerOf(result)
	if failure != nil {
		w.complain("Rejected a job of run %s: %v.", to, failure)
		a = answer{Failure: fmt.Sprintf("%.100s", failure)}
	}
	a.ID, a.Worker = id, w.name
	err := w.Publish(to.results(), encode(a))
	if errors.Is(err, nats.ErrMaxPayload) && failure == nil {
		return w.answer(to, id, result, errors.New("its result is too large for the server's max_payload"))
	}
	return err
}

func (w *worker) do(ctx context.Context, of runID, m *jobMessage, climbers *cache[*climb.Rules, *climb.Climber]) (none climb.Result, err error) {
	if slices.Contains(m.Banned, w.name) {
		return none, unfit{errors.New(gaveWrongAnswer)}
	}
	rules, err := w.rules.get(m.SetupHash, func() (*climb.Rules, error) { return w.fetchRules(ctx, of, m.SetupHash) })
	if err != nil {
		return none, err
	}
	job := m.Job
	job.Field, err = w.fields.get([2]string{m.SetupHash, m.FieldHash}, func() (_ *climb.Field, err error) {
		var f field
		if err = w.fetch(ctx, of, m.FieldHash, &f); err == nil {
			f.Opponents, err = parse(rules.Game, f.Sources)
		}
		return &f.Field, err
	})
	warriors, badWarriors := parse(rules.Game, m.Warriors)
	if err := cmp.Or(err, badWarriors); err != nil {
		return none, err
	} else if len(warriors) == 0 {
		return none, errMalformed
	}
	job.Warrior, job.Mates = warriors[0], warriors[1:]
	climber, _ := climbers.get(rules, func() (*climb.Climber, error) { return &climb.Climber{Rules: rules}, nil })
	return climber.Do(ctx, job)
}

// fetchRules fails if this program would not do the run's jobs as the run's own does.
func (w *worker) fetchRules(ctx context.Context, of runID, hash string) (*climb.Rules, error) {
	var s setup
	if err := w.fetch(ctx, of, hash, &s); err != nil {
		return nil, err
	}
	rules, fingerprint, err := s.rules(ctx, w.games)
	if err == nil && fingerprint != s.Fingerprint {
		err = fmt.Errorf("it gives other results in %s than the run", s.Game)
	}
	if err != nil {
		return nil, unfit{fmt.Errorf("%w; use the same version of brood on both", err)}
	}
	w.log("Breeding %s for run %s.", s.Game, of)
	return rules, nil
}
