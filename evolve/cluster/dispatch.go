package cluster

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"brood/engine"
	"brood/evolve/internal/fight"
)

// A dispatch plays one batch. It hands out jobs to this machine's cores and to the queue,
// and keeps the first answer to each.
type dispatch struct {
	*Coordinator
	header  header
	batch   *fight.Batch
	tallies [][]engine.Tally
	report  func(done, total int)

	// uncut is the matches that are in no job yet, and wave the plan for the next of them.
	uncut        span
	uncutBattles int
	wave         wave

	// open has the jobs without an answer, by id. queued counts those that have been sent.
	open   map[int]*job
	queued int
	// late has jobs to be handed out again, and due is when to look for more.
	late []*job
	due  time.Time
	// repeated is set once a job has been handed out twice.
	repeated bool
	// abandoned has the jobs that the cluster cannot play.
	abandoned []*job
	// answered counts the matches that have their tallies.
	answered int

	// busy counts this machine's cores that have a job.
	busy         int
	localResults chan localResult
}

type localResult struct {
	job      *job
	tallies  []engine.Tally
	took     time.Duration
	machines machines
	err      error
}

func (c *Coordinator) newDispatch(ctx context.Context, b *fight.Batch) *dispatch {
	c.batches++
	c.timing.begin(b.Matches)
	return &dispatch{
		Coordinator: c,
		header: header{
			serial:     c.batches,
			setup:      c.content.setup.hash,
			opponents:  c.content.offer(b.Opponents),
			placements: b.Placements,
			banned:     c.roster.bans(),
		},
		batch:        b,
		tallies:      b.NewTallies(),
		report:       engine.Progress(ctx),
		uncut:        span{0, len(b.Warriors) * len(b.Matches)},
		uncutBattles: len(b.Warriors) * fight.Battles(b.Matches),
		open:         map[int]*job{},
		localResults: make(chan localResult, c.cores),
	}
}

// run fills in the tallies, and leaves nothing running.
func (d *dispatch) run(ctx context.Context) error {
	working, stop := context.WithCancel(ctx)
	err := d.answerAll(working)
	stop()
	if d.repeated || err != nil {
		d.endBatches(d.header.serial)
	}
	for d.busy > 0 {
		d.release(<-d.localResults)
	}
	if err != nil {
		return err
	}
	return d.playAbandoned(ctx)
}

// answerAll returns once every job has been answered or abandoned.
func (d *dispatch) answerAll(ctx context.Context) error {
	alarm := time.NewTimer(time.Hour)
	defer alarm.Stop()
	for {
		d.handOut(ctx)
		if d.uncut.size() == 0 && len(d.open) == 0 {
			return ctx.Err()
		}
		alarm.Reset(time.Until(d.due))
		select {
		case <-ctx.Done():
			return ctx.Err()
		case res := <-d.results:
			d.acceptRemote(res)
		case res := <-d.localResults:
			d.release(res)
			if res.err != nil {
				return res.err
			}
			d.accept(res.job, res.tallies, "", res.took)
		case <-alarm.C:
			d.findLate()
		}
	}
}

// handOut gives jobs to this machine's idle cores, and then to the queue. That holds one in
// reserve for each remote core, and no more, so that few are at risk.
func (d *dispatch) handOut(ctx context.Context) {
	remote := d.roster.cores()
	cores := d.cores + remote
	for len(d.late) > 0 {
		j := d.late[0]
		switch {
		case d.open[j.id] == nil: // Its answer has come meanwhile.
		case d.busy < d.cores:
			d.playHere(ctx, j)
		case remote > 0:
			d.send(j)
		default:
			return
		}
		d.late = d.late[1:]
	}
	for d.uncut.size() > 0 && d.busy < d.cores {
		next := d.nextSpan(cores)
		d.playHere(ctx, d.cut(next))
	}
	for d.uncut.size() > 0 && d.queued < 2*remote {
		next := d.nextSpan(cores)
		d.send(d.cutToSend(next))
	}
}

// noteCopy records that a job is being handed out.
func (d *dispatch) noteCopy(j *job) {
	j.copies++
	j.given = time.Now()
	j.first = cmp.Or(j.first, j.given)
	j.late = false
	if j.copies > 1 {
		d.repeated = true
	}
}

// send puts a job in the queue. One that is lost on its way will be late.
func (d *dispatch) send(j *job) {
	if j.body == nil {
		d.abandon(j, fmt.Sprintf("a warrior is too large for the server's max_payload of %d bytes", d.link.MaxPayload()))
		return
	}
	d.noteCopy(j)
	if !j.sent {
		j.sent = true
		d.queued++
	}
	d.lookBy(d.deadline(j))
	err := d.link.publishJob(d.id, j)
	if err != nil {
		d.abandon(j, err.Error())
	}
}

// playHere starts a job on an idle core of this machine.
func (d *dispatch) playHere(ctx context.Context, j *job) {
	d.noteCopy(j)
	j.here = true
	d.busy++
	res := localResult{job: j, machines: <-d.idle}
	go func() {
		defer func() {
			if bug := recover(); bug != nil {
				clear(res.machines)
				res.err = engine.Panicked(bug)
			}
			d.localResults <- res
		}()
		machine := res.machines.get(d.game, &d.header)
		began := time.Now()
		res.tallies = j.span.play(machine, d.batch, func(int) bool { return ctx.Err() == nil })
		res.took = time.Since(began)
		res.err = ctx.Err()
	}()
}

// release makes a core of this machine idle again.
func (d *dispatch) release(res localResult) {
	d.busy--
	d.idle <- res.machines
}

// deadline is later while there is other work, since a second copy would then displace some.
func (d *dispatch) deadline(j *job) time.Time {
	if d.link.refusals.has(j.id, j.given) {
		return j.given.Add(retryAfter)
	}
	wait := d.timing.patience(j.battles, j.copies)
	if d.uncut.size() > 0 {
		wait = 4*wait + time.Second/10
	}
	return j.given.Add(wait)
}

// lookBy makes sure that findLate runs by that time.
func (d *dispatch) lookBy(deadline time.Time) {
	if deadline.Before(d.due) {
		d.due = deadline
	}
}

// findLate lists the queue's jobs that have passed their deadlines.
func (d *dispatch) findLate() {
	now := time.Now()
	d.due = now.Add(time.Second / 10) // Workers or refusals may have come by then.
	for _, j := range d.open {
		if j.late || j.here {
			continue
		}
		deadline := d.deadline(j)
		if deadline.After(now) {
			d.lookBy(deadline)
			continue
		}
		j.late = true
		d.late = append(d.late, j)
	}
}

func (d *dispatch) acceptRemote(res *result) {
	trusted := d.roster.admit(res)
	j := d.open[res.id]
	if !trusted || j == nil {
		return
	}
	if len(res.tallies) == 0 {
		d.abandon(j, "worker "+res.worker+" rejected it")
		return
	}
	tallies, err := readTallies(res.tallies, d.batch, j.span)
	if err != nil {
		d.link.complain("Rejected a result from %s: %v.", res.worker, err)
		d.abandon(j, "its result made no sense")
		return
	}
	d.accept(j, tallies, res.worker, res.took)
	d.unaudited.add(d.batch, j)
}

// accept closes a job with its first answer. One from this machine has no worker.
func (d *dispatch) accept(j *job, tallies []engine.Tally, worker string, took time.Duration) {
	if d.open[j.id] == nil {
		return
	}
	d.close(j)
	j.tallies = tallies
	j.worker = worker
	d.timing.learn(j, took)
	d.record(j)
}

// record puts a job's tallies among the batch's.
func (d *dispatch) record(j *job) {
	each := len(d.batch.Matches)
	for i, tally := range j.tallies {
		number := j.span.first + i
		d.tallies[number/each][number%each] = tally
	}
	d.answered += j.span.size()
	d.report(d.answered, len(d.batch.Warriors)*each)
}

func (d *dispatch) close(j *job) {
	delete(d.open, j.id)
	j.body = nil
	if j.sent {
		d.queued--
	}
}

// abandon closes a job unplayed, so that it is played here once the others have ended.
func (d *dispatch) abandon(j *job, cause string) {
	d.link.complain("A job is played here, since %s.", cause)
	d.close(j)
	d.abandoned = append(d.abandoned, j)
}

// playAbandoned uses this machine's cores, even if the run was told to use none.
func (d *dispatch) playAbandoned(ctx context.Context) error {
	if len(d.abandoned) == 0 {
		return nil
	}
	pool := d.local.Pool(d.batch.Placements)
	err := pool.Each(engine.WithProgress(ctx, nil), len(d.abandoned), func(m engine.Machine, i int) {
		j := d.abandoned[i]
		j.tallies = j.span.play(m, d.batch, func(int) bool { return ctx.Err() == nil })
	})
	if err != nil {
		return err
	}
	for _, j := range d.abandoned {
		d.record(j)
	}
	return ctx.Err()
}
