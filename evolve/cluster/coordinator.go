package cluster

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/nats-io/nats.go"

	"brood/engine"
	"brood/evolve"
	"brood/evolve/internal/fight"
)

// A Run is what a coordinator needs to know of its breeder.
type Run struct {
	Problem evolve.Problem
	// Game and Options are what the workers' [engine.Lookup] takes.
	Game    string
	Options map[string]string
	// Cores is how many of this machine's fight too. With 0 it waits for workers.
	Cores int
}

// A Coordinator is one run's side of a cluster, to give to [evolve.Breeder.Use].
type Coordinator struct {
	link    *link
	id      runID
	stop    func()
	roster  *roster
	content contentStore
	// results has those that have been read, but not yet checked against their jobs.
	results chan *result

	game engine.Game
	// cores is how many play jobs here, and idle has the machines of those that have none.
	cores int
	idle  chan machines
	// local plays batches while there is no worker, what the cluster cannot play, and audits.
	local *fight.Local

	// batches and jobs count those so far.
	batches, jobs int
	timing        timing
	unaudited     auditLog
}

var _ fight.Remote = (*Coordinator)(nil)

// Coordinate connects a run to a server.
func Coordinate(ctx context.Context, server Server, run Run) (*Coordinator, error) {
	cores := max(run.Cores, 0)
	c := &Coordinator{
		id:      runID(strings.ToLower(rand.Text()[:12])),
		results: make(chan *result, 1<<14),
		game:    run.Problem.Game,
		cores:   cores,
		idle:    make(chan machines, cores),
		local:   fight.NewLocal(run.Problem.Game, cores),
	}
	for range cores {
		c.idle <- machines{}
	}
	s, err := setupOf(ctx, run)
	if err != nil {
		return nil, err
	}
	c.content.setup = contentOf(s, run.Problem.Hill)

	c.link, err = connect(ctx, server, "run "+string(c.id))
	if err != nil {
		return nil, err
	}
	c.roster = &roster{link: c.link, alone: cores == 0, workers: map[string]*member{}}
	err = c.subscribe()
	if err != nil {
		c.link.Close()
		return nil, err
	}
	c.link.log("Joined the cluster at %s as run %s.", server.address(), c.id)
	c.stop = c.roster.keep()
	return c, nil
}

func (c *Coordinator) subscribe() (err error) {
	handlers := map[string]nats.MsgHandler{
		c.id.results():  c.receive,
		c.id.refusals(): c.refused,
		c.id.content():  func(m *nats.Msg) { c.content.answer(m, int(c.link.MaxPayload())) },
	}
	for subject, handle := range handlers {
		_, failed := c.link.Subscribe(subject, handle)
		err = errors.Join(err, failed)
	}
	return cmp.Or(err, c.link.listenForAnswers(), c.link.permitted())
}

// Workers lists those that have answered lately.
func (c *Coordinator) Workers() []Worker { return c.roster.list() }

// Close leaves the server. The breeder must have stopped, or have had its context ended.
func (c *Coordinator) Close() {
	c.stop()
	c.endBatches(huge)
	c.link.leave(c.id)
}

// endBatches tells the workers that no job of the batches up to that one is needed any more.
// One that misses it only wastes a job.
func (c *Coordinator) endBatches(serial int) {
	_ = c.link.Publish(c.id.over(), []byte(strconv.Itoa(serial)))
}

func (c *Coordinator) receive(m *nats.Msg) {
	res, err := readResult(m.Data)
	if err != nil {
		c.link.complain("Rejected a result of %d bytes: %v.", len(m.Data), err)
		return
	}
	select {
	case c.results <- res:
	default: // Its job will be late, and be done again.
	}
}

func (c *Coordinator) refused(m *nats.Msg) {
	var r refusal
	if len(m.Data) > 1000 || json.Unmarshal(m.Data, &r) != nil || r.Worker == "" || r.Cores < 1 {
		c.link.complain("Rejected a refusal of %d bytes: %v.", len(m.Data), errMalformed)
		return
	}
	c.roster.refuse(r)
}

// Evaluate implements [fight.Evaluator].
func (c *Coordinator) Evaluate(ctx context.Context, b fight.Batch) ([][]engine.Tally, error) {
	if len(b.Warriors) == 0 || len(b.Matches) == 0 {
		return b.NewTallies(), ctx.Err()
	}
	c.unaudited.began = cmp.Or(c.unaudited.began, time.Now())
	if c.cores > 0 && c.roster.cores() == 0 {
		return c.local.Evaluate(ctx, b)
	}
	d := c.newDispatch(ctx, &b)
	err := d.run(ctx)
	if err != nil {
		return nil, err
	}
	return d.tallies, nil
}
