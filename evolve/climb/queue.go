package climb

import (
	"context"
	"slices"
	"sync"
)

// A Queue has the jobs that wait to be done. This machine's cores take them, and so may a cluster. Those with
// Matches come first, since the search waits for them; the others are done in their order.
type Queue struct {
	rules *Rules
	// Ready has a value when there may be a task to take.
	Ready chan struct{}

	mu sync.Mutex
	// waiting has the tasks with Matches, and then the others.
	waiting [2][]*Task
	// cores is how many of this machine's may work, and busy how many do. idle has the climbers of the others.
	cores, busy int
	idle        []*Climber
	holds       int
}

// A Task is a job that has been queued.
type Task struct {
	Job
	// Context ends once it has a result, or nobody needs one.
	context.Context
	finish context.CancelCauseFunc
	// here is set if only this machine may do it.
	here   bool
	once   sync.Once
	result *Result
}

// NewQueue returns one whose jobs are done on so many cores.
func NewQueue(rules *Rules, cores int) *Queue {
	return &Queue{rules: rules, cores: cores, Ready: make(chan struct{}, 1)}
}

// Rules returns those of its jobs.
func (q *Queue) Rules() *Rules { return q.rules }

// SetCores changes their number. With 0, one core still does the jobs that no other machine may.
func (q *Queue) SetCores(cores int) { q.change(func() { q.cores = cores }) }

// Hold keeps this machine's cores from beginning a climb until release is called, so that they are free for matches.
func (q *Queue) Hold() (release func()) {
	q.change(func() { q.holds++ })
	return func() { q.change(func() { q.holds-- }) }
}

// Add queues a job, which is given up if ctx ends. If here is set, only this machine may do it.
func (q *Queue) Add(ctx context.Context, job Job, here bool) *Task {
	t := &Task{Job: job, here: here}
	t.Context, t.finish = context.WithCancelCause(ctx)
	q.change(func() { q.waiting[t.rank()] = append(q.waiting[t.rank()], t) })
	return t
}

// Return puts a task that was taken back at the front.
func (q *Queue) Return(t *Task, here bool) {
	q.change(func() {
		t.here = here
		q.waiting[t.rank()] = slices.Insert(q.waiting[t.rank()], 0, t)
	})
}

// Take returns the next task for another machine, or nil.
func (q *Queue) Take() *Task {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.take(func(t *Task) bool { return !t.here })
}

func (q *Queue) take(suits func(*Task) bool) *Task {
	for rank := range q.waiting {
		for len(q.waiting[rank]) > 0 && q.waiting[rank][0].Err() != nil {
			q.waiting[rank] = q.waiting[rank][1:]
		}
		if i := slices.IndexFunc(q.waiting[rank], suits); i >= 0 {
			t := q.waiting[rank][i]
			q.waiting[rank] = slices.Delete(q.waiting[rank], i, i+1)
			return t
		}
	}
	return nil
}

// change calls f under the lock, and then finds work for whoever is idle.
func (q *Queue) change(f func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for f(); q.busy < max(q.cores, 1); q.busy++ {
		t := q.take(func(t *Task) bool { return (t.here || q.cores > 0) && (q.holds == 0 || t.Matches != nil) })
		if t == nil {
			break
		}
		climber := &Climber{Rules: q.rules}
		if last := len(q.idle) - 1; last >= 0 {
			climber, q.idle = q.idle[last], q.idle[:last]
		}
		go func() {
			t.Finish(climber.Do(t, t.Job))
			q.change(func() { q.busy, q.idle = q.busy-1, append(q.idle, climber) })
		}()
	}
	select {
	case q.Ready <- struct{}{}:
	default:
	}
}

func (t *Task) rank() int {
	if t.Matches != nil {
		return 0
	}
	return 1
}

// Finish ends a task. Only the first call counts.
func (t *Task) Finish(result Result, err error) {
	t.once.Do(func() {
		if err == nil {
			t.result = &result
		}
		t.finish(err)
	})
}

// Wait returns a task's result. It fails if the task has, or if ctx ends first.
func (t *Task) Wait(ctx context.Context) (*Result, error) {
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-t.Done():
	}
	if t.Finish(Result{}, context.Cause(t)); t.result == nil { // It was given up, or it failed.
		return nil, context.Cause(t)
	}
	return t.result, nil
}
