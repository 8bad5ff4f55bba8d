package cluster

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"brood/engine"
	"brood/evolve"
	"brood/evolve/climb"
)

// A Run is what a coordinator needs to know of its breeder.
type Run struct {
	// Games has the one of that name, with those options.
	Games    evolve.Catalog
	Game     string
	Options  map[string]string
	Settings evolve.Settings
	Template *evolve.Template
	Parts    map[string]string
	Hill     []engine.Warrior
	// Cores is how many of this machine's work too. With 0 it waits for workers.
	Cores int
}

// A Coordinator is one run's side of a cluster, to give to [evolve.Breeder.Use].
type Coordinator struct {
	link   *link
	id     runID
	cores  int
	roster *roster
	setup  content
	fields cache[*climb.Field, content]

	ctx     context.Context
	stop    context.CancelFunc
	running sync.WaitGroup

	mu sync.Mutex
	// open has the jobs that wait for an answer, by their ids. sent counts all so far.
	open map[int]openJob
	sent int
	// nextAudit is when an answer may next be checked.
	nextAudit time.Time
}

type openJob struct {
	field   content
	answers chan answer
}

// Coordinate connects a run to a server.
func Coordinate(ctx context.Context, server Server, run Run) (_ *Coordinator, err error) {
	const probes = 8
	s := setup{Game: run.Game, Options: run.Options, Settings: run.Settings, Template: run.Template, Parts: run.Parts,
		Probes: texts(run.Hill[:min(probes, len(run.Hill))]...)}
	if _, s.Fingerprint, err = s.rules(ctx, run.Games); err != nil {
		return nil, err
	}
	c := &Coordinator{id: runID(strings.ToLower(rand.Text()[:12])), cores: max(run.Cores, 0), setup: contentOf(s), open: map[int]openJob{}}
	if c.link, err = connect(ctx, server, "run "+string(c.id)); err != nil {
		return nil, err
	}
	c.roster = &roster{link: c.link, alone: c.cores == 0, workers: map[string]*listing{}}
	for subject, handle := range map[string]nats.MsgHandler{
		c.id.results(): c.receive, c.id.content(): c.giveContent, c.id.refusals(): c.roster.hear, reports: c.roster.hear,
	} {
		_, failed := c.link.Subscribe(subject, handle)
		err = cmp.Or(err, failed)
	}
	if err = cmp.Or(err, c.link.Publish(rollCall, nil), c.link.permitted()); err != nil {
		c.link.Close()
		return nil, err
	}
	c.link.log("Joined the cluster at %s as run %s.", server.address(), c.id)
	c.ctx, c.stop = context.WithCancel(context.WithoutCancel(ctx))
	c.running.Go(func() { c.roster.keep(c.ctx) })
	return c, nil
}

// Workers lists those that have been heard of lately.
func (c *Coordinator) Workers() []Worker { return c.roster.list() }

// Close leaves the server. The breeder must have stopped, or have had its context ended.
func (c *Coordinator) Close() {
	c.stop()
	c.running.Wait()
	c.link.leave(c.id)
}

// Serve implements [evolve.Cluster]. It keeps a job out for each of the workers' cores and a quarter more in reserve, but
// no more, so that what the search waits for is soon begun.
func (c *Coordinator) Serve(queue *climb.Queue) {
	queue.SetCores(c.cores)
	c.running.Go(func() {
		ended, out := make(chan struct{}), 0
		look := time.Tick(reportEvery / 10)
		for c.ctx.Err() == nil {
			for cores := c.roster.cores(); out < cores+(cores+3)/4; out++ {
				task := queue.Take()
				if task == nil {
					break
				}
				c.running.Go(func() {
					c.do(queue, task)
					select {
					case ended <- struct{}{}:
					case <-c.ctx.Done():
					}
				})
			}
			select {
			case <-ended:
				out--
			case <-queue.Ready:
			case <-look:
			}
		}
	})
}

// errNoWorker means that a job may be tried again.
var errNoWorker = errors.New("there is no worker")

// do finishes a task with a worker's result, or returns it to the queue.
func (c *Coordinator) do(queue *climb.Queue, task *climb.Task) {
	a, err := c.ask(task)
	var result climb.Result
	if err == nil {
		err = engine.Guarded(func() (err error) { result, err = a.resultFor(task.Job, queue.Rules()); return err })
		if a.Failure != "" {
			err = errors.New(a.Failure)
		}
		if err != nil {
			err = fmt.Errorf("the answer of worker %s is no use: %w", a.Worker, err)
		}
	}
	switch {
	case errors.Is(err, errNoWorker):
		queue.Return(task, false)
	case err != nil:
		c.link.complain("A job is done here, since %v.", err)
		queue.Return(task, true)
	default:
		c.roster.credit(a.Worker, result.Battles)
		task.Finish(c.audit(queue.Rules(), task, a, result))
	}
}

// ask sends a job, and waits for the first answer. JetStream gives it to another worker if one falls silent.
// Only a restart of the server or a lost answer makes it necessary to send it again.
func (c *Coordinator) ask(task *climb.Task) (answer, error) {
	sources := func() (content, error) { return contentOf(field{*task.Field, texts(task.Field.Opponents...)}), nil }
	open := openJob{answers: make(chan answer, 1)}
	open.field, _ = c.fields.get(task.Field, sources)
	c.mu.Lock()
	c.sent++
	id := c.sent
	c.open[id] = open
	c.mu.Unlock()
	defer func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		delete(c.open, id)
	}()

	message := jobMessage{ID: id, SetupHash: c.setup.hash, FieldHash: open.field.hash, Job: task.Job,
		Warriors: append(texts(task.Warrior), texts(task.Mates...)...)}
	const longestWait = time.Minute
	var due time.Time
	var mishaps int
	wait, look := 2*ackWait, time.Tick(reportEvery/2)
	for task.Err() == nil && c.ctx.Err() == nil && c.roster.cores() > 0 {
		if bans, now := c.roster.mishaps(); time.Now().After(due) || now != mishaps {
			if message.Banned, mishaps = bans, now; wait > longestWait {
				return answer{}, errors.New("no worker answers it")
			}
			if taken, err := c.publish(encode(message)); err != nil {
				return answer{}, err
			} else if due = time.Now(); taken {
				due, wait = due.Add(wait), 2*wait
			}
		}
		select {
		case a := <-open.answers:
			return a, nil
		case <-look:
		case <-task.Done():
		}
	}
	return answer{}, errNoWorker
}

// publish reports whether the stream has taken a job. It fails if trying again would not help.
func (c *Coordinator) publish(job []byte) (taken bool, err error) {
	if err := c.link.denied(); err != nil {
		return false, err
	}
	ctx, cancel := context.WithTimeout(c.ctx, time.Second)
	defer cancel()
	_, err = c.link.js.Publish(ctx, c.id.jobs(), job)
	if refusal, ok := errors.AsType[*jetstream.APIError](err); ok {
		return false, fmt.Errorf("the server refuses it (%s); raise the limits of the stream %s or of its account", refusal.Description, streamName)
	} else if errors.Is(err, nats.ErrMaxPayload) {
		return false, fmt.Errorf("it is too large for the server's max_payload of %d bytes", c.link.MaxPayload())
	}
	return err == nil, nil
}

func (c *Coordinator) receive(m *nats.Msg) {
	var a answer
	if err := decode(m.Data, &a); err != nil {
		c.link.complain("Rejected an answer of %d bytes: %v.", len(m.Data), err)
		return
	} else if c.roster.isBanned(a.Worker) {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	select {
	case c.open[a.ID].answers <- a:
	default: // The job has been answered already.
	}
}

// audit does a job again now and then, in a small share of one core's time, and bans a worker whose answer differs.
func (c *Coordinator) audit(rules *climb.Rules, task *climb.Task, a answer, result climb.Result) (climb.Result, error) {
	const share = 50
	began := time.Now()
	c.mu.Lock()
	due := began.After(c.nextAudit)
	if due {
		c.nextAudit = began.Add(time.Hour)
	}
	c.mu.Unlock()
	if !due {
		return result, nil
	}
	own, err := (&climb.Climber{Rules: rules}).Do(task, task.Job)
	if err == nil && answerOf(own).digest() != a.digest() {
		c.roster.ban(a.Worker)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.nextAudit = began.Add(share * time.Since(began))
	return own, err
}
