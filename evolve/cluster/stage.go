package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/nats-io/nats.go"

	"brood/engine"
	"brood/evolve/internal/race"
)

// A stage takes some runners through some legs, in one round trip. It hands out jobs
// to the queue and to this machine's cores, and keeps the first answer to each.
type stage struct {
	*coordinator
	header
	course *race.Course
	// parts is the number of tasks for each runner.
	parts int

	// entering is nil once every runner has come.
	entering <-chan entry
	// tasks are in the order of their runners, and pending is those not yet in a job.
	tasks, pending []*task
	// all and left are work, in runners times opponents. They include runners yet to be entered.
	all, left int
	open      map[int]*job
	// late has open jobs to be given out again, and due is when to look for more.
	late []*job
	due  time.Time
	// queued counts the open jobs that have been sent, and busy the local cores at work.
	queued, busy int
	repeated     bool
	local        chan localResult
}

type job struct {
	id    int
	tasks []*task
	work  int
	body  writer
	// copies counts the times that it was given out, from first to given.
	copies       int
	first, given time.Time
	sent, late   bool
}

type entry struct {
	tasks []*task
	err   error
}

type localResult struct {
	*result
	machine engine.Machine
	err     error
}

func (c *coordinator) newStage(course *race.Course, from, until, runners, parts int) *stage {
	c.stages++
	h := header{stage: c.stages, setup: c.setup, hall: c.hallOf(course), offset: course.Offset, from: from, until: until, banned: c.roster.bans()}
	work := runners * len(course.Opponents)
	return &stage{coordinator: c, header: h, course: course, parts: parts, all: work, left: work, open: map[int]*job{}, local: make(chan localResult, c.cores)}
}

func (s *stage) run(ctx context.Context, enter func() ([]*race.Runner, error)) error {
	working, stop := context.WithCancel(ctx)
	// Runners are proposed while earlier ones are handed out.
	entering := make(chan entry, 2)
	go func() {
		defer close(entering)
		for e := (entry{}); working.Err() == nil && e.err == nil; entering <- e {
			runners, err := enter()
			if len(runners) == 0 && err == nil {
				return
			}
			e.tasks, e.err = s.tasksOf(working, runners)
			e.err = cmp.Or(err, e.err)
		}
	}()
	s.entering = entering
	err := s.dispatch(working)
	if stop(); s.repeated || err != nil {
		_ = s.link.Publish(s.life.over(), strconv.AppendInt(nil, int64(s.stage), 10)) // A worker that misses it only wastes a job.
	}
	for range entering {
	}
	for ; s.busy > 0; s.busy-- {
		s.machines = append(s.machines, (<-s.local).machine)
	}
	if err != nil {
		return err
	}
	return s.record(ctx)
}

func (s *stage) dispatch(ctx context.Context) error {
	alarm := time.NewTimer(0)
	defer alarm.Stop()
	for s.entering != nil || len(s.pending)+len(s.open) > 0 {
		for remote := s.roster.cores(); s.handOut(ctx, remote); {
		}
		if alarm.Reset(time.Until(s.due)); s.entering != nil || len(s.pending)+len(s.open) > 0 {
			if err := s.await(ctx, alarm.C); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

// tasksOf puts the runners of one parent together, and spells them on every core.
func (s *stage) tasksOf(ctx context.Context, runners []*race.Runner) ([]*task, error) {
	var paces []*race.Pace
	families, n := map[*race.Pace][]*race.Runner{}, len(s.course.Opponents)
	for _, r := range runners {
		if families[r.Pace] = append(families[r.Pace], r); len(families[r.Pace]) == 1 {
			paces = append(paces, r.Pace)
		}
	}
	runners = make([]*race.Runner, 0, len(runners))
	for _, pace := range paces {
		runners = append(runners, families[pace]...)
	}
	tasks := make([]*task, len(runners)*s.parts)
	return tasks, s.each(ctx, len(tasks), func(i int) {
		part := i % s.parts
		tasks[i] = &task{runner: runners[i/s.parts], first: part * n / s.parts, end: (part + 1) * n / s.parts, until: s.until}
		s.spell(tasks[i])
	})
}

// each shares small jobs among this machine's cores.
func (s *stage) each(ctx context.Context, n int, job func(i int)) error {
	const batch = 128
	return s.pool.Each(ctx, (n+batch-1)/batch, func(_ engine.Machine, b int) {
		for i := b * batch; i < min((b+1)*batch, n); i++ {
			job(i)
		}
	})
}

// handOut gives one job to whoever can take it, and reports whether it did. The queue
// holds a job in reserve for each core, and no more, so that few are at risk.
func (s *stage) handOut(ctx context.Context, remote int) bool {
	s.late = slices.DeleteFunc(s.late, func(j *job) bool { return s.open[j.id] == nil })
	idle := s.busy < s.cores
	var j *job
	switch {
	case len(s.late) > 0 && (idle || remote > 0):
		j, s.late, s.repeated = s.late[0], s.late[1:], true
	case len(s.pending) > 0 && (idle || s.queued < 2*remote):
		if j = s.nextJob(s.timing.share(&s.header, s.left, s.all, remote+s.cores)); j == nil {
			return true
		}
	default:
		return false
	}
	j.copies, j.given, j.late = j.copies+1, time.Now(), false
	j.first = cmp.Or(j.first, j.given)
	if due := s.deadline(j); due.Before(s.due) {
		s.due = due
	}
	if idle {
		s.playHere(ctx, j)
		return true
	}
	if !j.sent {
		j.sent, s.queued = true, s.queued+1
	}
	// One that is lost on its way will be late.
	if err := s.link.Publish(s.life.jobs(), j.body); errors.Is(err, nats.ErrMaxPayload) {
		s.giveUp(j.id, "the server's max_payload has shrunk")
	}
	return true
}

// giveUp closes a job unplayed, so that it is raced here when the stage ends.
func (s *stage) giveUp(id int, cause string) {
	if j := s.open[id]; j != nil {
		s.link.complain("A job is raced here, since %s.", cause)
		s.close(j)
	}
}

func (s *stage) close(j *job) {
	if delete(s.open, j.id); j.sent {
		s.queued--
	}
}

// nextJob takes about that much work, as far as it and its result fit in a message.
// It passes over a task that does not fit even alone, and then returns nil.
func (s *stage) nextJob(work int) *job {
	s.jobs++
	j, limit, answer := &job{id: s.jobs, body: begin()}, int(s.link.MaxPayload()), mostPreamble
	s.write(&j.body, j.id)
	each := s.mostEach(s.course)
	for pace := (*race.Pace)(nil); len(s.pending) > 0 && (j.work < work || j.work == 0); {
		t, before := s.pending[0], len(j.body)
		s.writeTask(&j.body, t, pace)
		answer += mostPlayed(t, each)
		fits := max(len(j.body), answer) <= limit
		if !fits && j.work > 0 {
			j.body = j.body[:before]
			break
		}
		if s.pending, s.left = s.pending[1:], s.left-(t.end-t.first); len(s.pending) == 0 {
			s.due = time.Time{} // Less patience is needed now.
		}
		if !fits {
			s.link.complain("A warrior or its result is too large for the server's max_payload of %d bytes, so it is raced here.", limit)
			return nil
		}
		j.tasks, j.work, pace = append(j.tasks, t), j.work+t.end-t.first, t.pace
	}
	s.open[j.id] = j
	return j
}

// deadline is later while there is other work, since a second copy would then displace some.
func (s *stage) deadline(j *job) time.Time {
	wait := s.timing.patience(&s.header, j.work, j.copies)
	if len(s.pending) > 0 || s.entering != nil {
		wait = 4*wait + time.Second/10
	}
	return j.given.Add(wait)
}

func (s *stage) playHere(ctx context.Context, j *job) {
	var m engine.Machine
	if n := len(s.machines); n > 0 {
		m, s.machines = s.machines[n-1], s.machines[:n-1]
	}
	s.busy++
	go func() {
		done, began := localResult{result: &result{id: j.id}}, time.Now()
		defer func() {
			if bug := recover(); bug != nil {
				done.err = fmt.Errorf("internal error: %v", bug)
			}
			s.local <- done
		}()
		if m == nil {
			m = s.game.NewMachine()
		}
		for _, t := range j.tasks {
			played, finished := s.play(m, s.course, t, func() bool { return ctx.Err() != nil })
			if !finished {
				done.err = ctx.Err()
			}
			done.played = append(done.played, played)
		}
		done.took, done.machine = time.Since(began), m
	}()
}

// await deals with whatever happens next.
func (s *stage) await(ctx context.Context, alarm <-chan time.Time) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case e, more := <-s.entering:
		if e.err != nil {
			return e.err
		}
		if s.tasks, s.pending = append(s.tasks, e.tasks...), append(s.pending, e.tasks...); !more { // Duplicates never came.
			s.entering, s.left, s.due = nil, len(s.pending)*len(s.course.Opponents)/s.parts, time.Time{}
		}
	case res := <-s.results:
		s.accept(res)
	case done := <-s.local:
		if s.busy, s.machines = s.busy-1, append(s.machines, done.machine); done.err != nil {
			return done.err
		}
		s.accept(done.result)
	case now := <-alarm:
		s.due = now.Add(time.Second / 10) // Workers may have come by then.
		for _, j := range s.open {
			if due := s.deadline(j); !j.late && due.Before(now) {
				j.late, s.late = true, append(s.late, j)
			} else if !j.late && due.Before(s.due) {
				s.due = due
			}
		}
	}
	return nil
}

// accept closes a job with its first result. A local one has no worker.
func (s *stage) accept(res *result) {
	if res.worker != "" && !s.roster.admit(res) {
		return
	}
	j := s.open[res.id]
	if j == nil {
		return
	}
	if len(res.played) == 0 {
		s.giveUp(j.id, "worker "+res.worker+" rejected it")
		return
	}
	if len(res.played) != len(j.tasks) {
		s.link.complain("Rejected a result from %s: %v.", res.worker, errMalformed)
		return
	}
	for i, t := range j.tasks {
		t.played, t.worker = res.played[i], res.worker
	}
	s.close(j)
	if res.battles > 0 {
		s.timing.battle.add(min(res.took, time.Since(j.first)), res.battles)
	}
	s.timing.learn(&s.header, j.work, res.took, time.Since(j.first), j.sent)
}
