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
	// The tasks that were asked about last are kept. An unfinished one holds its machines, and so much more memory.
	mostTasks, mostUnfinished = 64, 6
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
		return t.ask(ctx)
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
	kept, unfinished := []*task{found}, 1
	for _, t := range ts.recent {
		finished := t.isFinished()
		if len(kept) == mostTasks || !finished && unfinished == mostUnfinished {
			t.cancel()
			continue
		}
		if kept = append(kept, t); !finished {
			unfinished++
		}
	}
	ts.recent = kept
	return found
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
	t := &task{key: key, cancel: cancel, ended: make(chan struct{})}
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

func (t *task) isFinished() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.Done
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
	return t.standing, t.err
}
