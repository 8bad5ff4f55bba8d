package progress

import (
	"context"
	"fmt"
	"io"
	"sync"
	"time"

	"brood/engine"
)

// quiet is how long a task may take before it is shown.
const quiet = time.Second

// A Task is a piece of work that reports how far it has come.
type Task struct {
	label      string
	began      time.Time
	stop, done chan struct{}

	mu    sync.Mutex
	share float64
}

// Start shows the progress of the work that is done under the returned context, until End. Under [Enclosing] it shows nothing.
func Start(ctx context.Context, out io.Writer, label string) (context.Context, *Task) {
	t := &Task{label: label, began: time.Now(), stop: make(chan struct{}), done: make(chan struct{})}
	if ctx.Value(withinTask{}) != nil {
		out = io.Discard
	}
	go t.show(&line{out: out, began: t.began})
	return engine.WithProgress(ctx, t.report), t
}

func (t *Task) report(done, total int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.share = min(float64(done)/float64(max(total, 1)), 1)
}

// String says how far the task has come, and how long the rest may take.
func (t *Task) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return describeTask(t.label, t.share, time.Since(t.began))
}

func describeTask(label string, share float64, elapsed time.Duration) string {
	if share == 0 {
		return label
	}
	left := time.Duration(float64(elapsed) * (1 - share) / share)
	return fmt.Sprintf("%s: %d%%, about %s left", label, int(100*share), left.Round(time.Second))
}

func (t *Task) show(l *line) {
	defer close(t.done)
	defer l.erase()
	for wait := quiet; ; wait = refresh {
		select {
		case <-t.stop:
			return
		case <-time.After(wait):
			l.write(t.String())
		}
	}
}

// End takes the task's line away.
func (t *Task) End() {
	close(t.stop)
	awaitBriefly(t.done)
}

type withinTask struct{}

// Enclosing returns a context in which the tasks that are started are parts of one that is shown.
func Enclosing(ctx context.Context) context.Context {
	return context.WithValue(ctx, withinTask{}, true)
}
