package cluster

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
)

// A Worker is one process that a run has heard of.
type Worker struct {
	Name  string `json:"name"`
	Cores int    `json:"cores"`
	// Rate is its battles a second for this run, over the last few seconds.
	Rate float64 `json:"battles_per_second"`
	// Refused says why it does no work for the run, if it does not.
	Refused string `json:"refused,omitempty"`
}

// A roster knows the workers by their reports.
type roster struct {
	*link
	// alone is set if the run has no cores of its own to carry on with.
	alone bool

	mu      sync.Mutex
	workers map[string]*listing
	banned  []string
}

type listing struct {
	Worker
	heard time.Time
	// unfit is set once it is known that it will never serve this run.
	unfit bool
	// battles and seconds are fading sums.
	battles, seconds float64
}

const (
	reportEvery = time.Second / 2
	// forgetAfter is how long a silent worker stays listed.
	forgetAfter = 3 * time.Second

	gaveWrongAnswer = "it gave a wrong answer"
)

// keep says when there are workers and when not, and makes the queue again if the server has lost it.
func (r *roster) keep(ctx context.Context) {
	for said, unexplained := "", 0; sleep(ctx, reportEvery); {
		queue, err := r.queue(ctx)
		if err != nil && r.IsConnected() && ctx.Err() == nil {
			r.complain("Cannot use JetStream: %v.", withQueueAdvice(err))
		}
		r.fade()
		if unexplained++; err != nil || queue.CachedInfo().NumWaiting == 0 || len(r.list()) > 0 {
			unexplained = 0
		}
		state := "There are no workers; carrying on with this machine's cores."
		switch {
		case r.cores() > 0:
			state = "The cluster has workers."
		case time.Duration(unexplained)*reportEvery > forgetAfter:
			state = "Workers wait on the queue, but do not report. Use the same version of brood on all machines."
		case r.alone:
			state = "There are no workers; waiting for one."
		}
		if state != said && ctx.Err() == nil {
			r.log("%s", state)
			said = state
		}
	}
}

func (r *roster) fade() {
	const fading = 0.9
	r.mu.Lock()
	defer r.mu.Unlock()
	for name, m := range r.workers {
		m.seconds += reportEvery.Seconds()
		m.Rate, m.battles, m.seconds = m.battles/m.seconds, fading*m.battles, fading*m.seconds
		if time.Since(m.heard) > forgetAfter {
			delete(r.workers, name)
		}
	}
}

// hear takes a worker's report, or its refusal of this run.
func (r *roster) hear(message *nats.Msg) {
	const mostBytes, mostCores = 1000, 1 << 16
	var word report
	if len(message.Data) > mostBytes || json.Unmarshal(message.Data, &word) != nil || word.Worker == "" || word.Cores < 0 || word.Cores > mostCores {
		r.complain("Rejected a worker's report of %d bytes: %v.", len(message.Data), errMalformed)
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if word.Cores == 0 { // It is leaving.
		delete(r.workers, word.Worker)
		return
	} else if r.workers[word.Worker] == nil {
		r.workers[word.Worker] = &listing{Worker: Worker{Name: word.Worker}}
	}
	m := r.workers[word.Worker]
	m.Cores, m.heard = word.Cores, time.Now()
	if !m.unfit && m.Refused != word.Reason && word.Reason != "" {
		r.log("Worker %s takes no jobs: %s.", word.Worker, word.Reason)
	}
	if !m.unfit {
		m.Refused, m.unfit = word.Reason, message.Subject != reports
	}
}

// cores is the number that will take this run's jobs.
func (r *roster) cores() (cores int) {
	for _, w := range r.list() {
		if w.Refused == "" && r.IsConnected() {
			cores += w.Cores
		}
	}
	return cores
}

func (r *roster) credit(name string, battles int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if m := r.workers[name]; m != nil {
		m.battles += float64(battles)
	}
}

// ban ignores a worker's answers. It finds its name in the next job, and declines.
func (r *roster) ban(name string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.banned = append(r.banned, name)
}

func (r *roster) isBanned(name string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Contains(r.banned, name)
}

// mishaps lists the banned workers, and counts the events after which a job may have been lost.
func (r *roster) mishaps() (banned []string, count int) {
	reconnects := int(r.Stats().Reconnects)
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.banned), len(r.banned) + reconnects
}

func (r *roster) list() []Worker {
	r.mu.Lock()
	defer r.mu.Unlock()
	workers := []Worker{}
	for _, name := range slices.Sorted(maps.Keys(r.workers)) {
		workers = append(workers, r.workers[name].Worker)
	}
	return workers
}
