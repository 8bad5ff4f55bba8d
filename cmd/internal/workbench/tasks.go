package workbench

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"slices"
	"sync"
	"time"

	"brood/engine"
)

// A question that says "gradual" is answered within about a second, with how far its work has come. The work goes
// on only while somebody is asking. So a page shows progress by asking again, and pauses by not asking.

const (
	gradualWait = 700 * time.Millisecond
	// A paused task holds its machines, and so much more memory than a finished one.
	mostFinished, mostPaused = 64, 8
	// pausedAfter is the silence after which a task counts as paused.
	pausedAfter = 5 * time.Second
)

// A standing is a task's answer so far.
type standing struct {
	Done bool `json:"done"`
	// Progress goes from 0 to 1.
	Progress float64 `json:"progress"`
	// Answer is the final one once it is done. Before that it is an estimate, or nil.
	Answer any `json:"answer"`
}

type task struct {
	key    [sha256.Size]byte
	cancel context.CancelFunc
	ended  chan struct{}

	mu     sync.Mutex
	asked  sync.Cond // is signalled when askers rises
	askers int
	// questions counts those so far, the last of which came at lastAsked.
	questions int
	lastAsked time.Time
	standing
	err error
}

type tasks struct {
	mu sync.Mutex
	// recent has the latest first.
	recent []*task
}

// ifGradual lets fight be asked for gradually.
func (ts *tasks) ifGradual(name string, fight func(context.Context, *arena) (any, error)) func(context.Context, *arena) (any, error) {
	return func(ctx context.Context, a *arena) (any, error) {
		if !a.Gradual {
			return fight(ctx, a)
		}
		// The opponents are part of the question, since a run's may change.
		text, err := json.Marshal([]any{name, a.question, a.game, a.runsOpponents()})
		if err != nil {
			return nil, err
		}
		t := ts.find(sha256.Sum256(text), func(ctx context.Context, t *task) (any, error) {
			a.estimated = t.estimate
			return fight(ctx, a)
		})
		now, err := t.ask(ctx)
		if err != nil {
			ts.drop(t) // Asking again is to try again.
		}
		return now, err
	}
}

// find returns the task with that key, which it starts if there is none.
func (ts *tasks) find(key [sha256.Size]byte, work func(context.Context, *task) (any, error)) (found *task) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	if i := slices.IndexFunc(ts.recent, func(t *task) bool { return t.key == key }); i >= 0 {
		found = ts.recent[i]
		ts.recent = slices.Delete(ts.recent, i, i+1)
	} else {
		found = startTask(key, work)
	}
	ts.recent = slices.Insert(ts.recent, 0, found)
	for surplus := surplusOf(ts.recent[1:]); surplus != nil; surplus = surplusOf(ts.recent[1:]) {
		ts.remove(surplus)
	}
	return found
}

// surplusOf returns a task to drop, if there are too many: the paused one that has worked least, or the oldest finished one.
func surplusOf(recent []*task) *task {
	var finished, paused []*task
	work := map[*task]int{}
	for _, t := range recent {
		t.mu.Lock()
		if t.Done {
			finished = append(finished, t)
		} else if t.askers == 0 && time.Since(t.lastAsked) > pausedAfter {
			paused, work[t] = append(paused, t), t.questions
		}
		t.mu.Unlock()
	}
	if len(paused) > mostPaused {
		return slices.MinFunc(paused, func(a, b *task) int { return work[a] - work[b] })
	}
	if len(finished) > mostFinished {
		return finished[len(finished)-1]
	}
	return nil
}

func (ts *tasks) remove(t *task) {
	t.cancel()
	ts.recent = slices.DeleteFunc(ts.recent, func(other *task) bool { return other == t })
}

func (ts *tasks) drop(t *task) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	ts.remove(t)
}

func (ts *tasks) dropAll() {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	for _, t := range ts.recent {
		t.cancel()
	}
	ts.recent = nil
}

func startTask(key [sha256.Size]byte, work func(context.Context, *task) (any, error)) *task {
	ctx, cancel := context.WithCancel(context.Background())
	t := &task{key: key, lastAsked: time.Now(), cancel: cancel, ended: make(chan struct{})}
	t.asked.L = &t.mu
	context.AfterFunc(ctx, func() { t.addAskers(1) }) // Paused work must wake in order to end.
	go func() {
		defer close(t.ended)
		defer cancel()
		answer, err := recovering(func() (any, error) { return work(engine.WithProgress(ctx, t.advance), t) })
		t.mu.Lock()
		defer t.mu.Unlock()
		t.standing, t.err = standing{Done: true, Progress: 1, Answer: answer}, err
	}()
	return t
}

// advance notes the work's progress, and holds it up while nobody is asking.
func (t *task) advance(done, total int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.Progress = max(t.Progress, float64(done)/float64(total))
	for t.askers == 0 {
		t.asked.Wait()
	}
}

func (t *task) estimate(answer any) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.Answer = answer
}

func (t *task) addAskers(n int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.askers += n
	t.asked.Broadcast()
}

// ask lets the task work for a while.
func (t *task) ask(ctx context.Context) (standing, error) {
	t.addAskers(1)
	defer t.addAskers(-1)
	select {
	case <-t.ended:
	case <-ctx.Done():
	case <-time.After(gradualWait):
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.questions, t.lastAsked = t.questions+1, time.Now()
	return t.standing, t.err
}
