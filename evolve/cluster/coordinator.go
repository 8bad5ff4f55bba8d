package cluster

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/nats-io/nats.go"

	"brood/engine"
	"brood/evolve/internal/race"
)

// A coordinator is one run's side of a cluster.
type coordinator struct {
	link   *link
	life   life
	stop   func()
	roster *roster
	shelf  shelf
	setup  string
	// hall is the hash of the hall of the course that was raced last.
	hall  string
	raced *race.Course
	// results has those that have been read, but not yet checked against their jobs.
	results chan *result

	// cores is how many race here. The pool also does what cannot be sent.
	cores    int
	pool     race.Local
	game     engine.Game
	machines []engine.Machine

	stages, jobs int
	timing       timing
	// sent has this generation's tasks, to find who gave a wrong result.
	sent []*task
}

var _ race.Remote = (*coordinator)(nil)

func coordinate(ctx context.Context, server Server, run Run) (*coordinator, error) {
	p := run.Problem
	c := &coordinator{life: life(strings.ToLower(rand.Text()[:12])), shelf: shelf{content: map[string][]byte{}}, results: make(chan *result, 1<<14),
		cores: run.Cores, pool: race.Local{Pool: engine.NewPool(p.Game, run.Cores)}, game: p.Game, timing: timing{each: map[[2]int]*average{}}}
	var err error
	if c.link, err = connect(ctx, server, "run "+string(c.life)); err != nil {
		return nil, err
	}
	probes := probes(p.Genetics, p.Hill)
	s := setup{Game: run.Game, Options: run.Options, Hill: sources(p.Hill), Probes: sources(probes)}
	s.Proof, err = proof(ctx, p.Game, p.Hill, probes)
	c.setup, c.roster = c.shelf.offer(s), &roster{link: c.link, alone: run.Cores == 0, workers: map[string]*member{}}

	for subject, handle := range map[string]nats.MsgHandler{
		c.life.results(): c.receive, c.life.refusals(): c.refused,
		c.life.content(): func(m *nats.Msg) { c.shelf.answer(m, int(c.link.MaxPayload())) },
	} {
		_, failed := c.link.Subscribe(subject, handle)
		err = errors.Join(err, failed)
	}
	if err := cmp.Or(err, c.link.permitted()); err != nil {
		c.link.Close()
		return nil, err
	}
	c.link.log("Joined the cluster at %s as run %s.", server.address(), c.life)
	c.stop = c.roster.keep()
	return c, nil
}

func (c *coordinator) close() {
	c.stop()
	_ = c.link.Publish(c.life.over(), []byte("999999999999")) // A worker that misses it only wastes a job.
	c.link.leave(c.life)
}

func (c *coordinator) receive(m *nats.Msg) {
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

func (c *coordinator) refused(m *nats.Msg) {
	var r refusal
	if len(m.Data) > 1000 || json.Unmarshal(m.Data, &r) != nil || r.Worker == "" || r.Cores < 1 {
		c.link.complain("Rejected a refusal of %d bytes: %v.", len(m.Data), errMalformed)
		return
	}
	c.roster.refuse(r)
}

func (c *coordinator) hallOf(course *race.Course) string {
	if course != c.raced {
		c.raced, c.hall = course, c.shelf.offer(sources(course.Opponents[course.Hill:]))
	}
	return c.hall
}

// Heats implements [race.Remote].
func (c *coordinator) Heats(ctx context.Context, course *race.Course, n int, enter func() ([]*race.Runner, error)) error {
	if c.sent = nil; c.cores > 0 && c.roster.cores() == 0 {
		return c.pool.Heats(ctx, course, n, enter)
	}
	return c.newStage(course, 0, race.Heats, n, 1).run(ctx, enter)
}

// Finals implements [race.Remote]. Where there are too few long races to keep every core
// busy to the end, it goes a leg at a time, and shares out each runner's opponents.
func (c *coordinator) Finals(ctx context.Context, course *race.Course, runners []*race.Runner) error {
	if c.cores > 0 && c.roster.cores() == 0 {
		return c.pool.Finals(ctx, course, runners)
	}
	plenty := 32 * max(c.cores+c.roster.cores(), 1)
	for from := race.Heats; from < race.Legs && len(runners) > 0; runners = race.Running(runners) {
		until, parts := race.Legs, 1
		if len(runners) < plenty && !c.timing.isBrief(course.Battles*len(course.Opponents)) {
			until, parts = from+1, min((plenty/2+len(runners)-1)/len(runners), len(course.Opponents))
		}
		waiting := runners
		err := c.newStage(course, from, until, len(runners), parts).run(ctx, func() (entered []*race.Runner, _ error) {
			entered, waiting = waiting, nil
			return entered, nil
		})
		if err != nil {
			return err
		}
		from = until
	}
	return nil
}

const gaveWrongScore = "it gave a champion a wrong score"

// Doubt implements [race.Remote]. It bans the worker for the rest of this life.
func (c *coordinator) Doubt(w engine.Warrior, leg, opponent int) {
	i := slices.IndexFunc(c.sent, func(t *task) bool {
		return t.runner.Warrior == w && t.first <= opponent && opponent < t.end && leg < t.until
	})
	if i >= 0 {
		c.roster.ban(c.sent[i].worker)
	}
	c.link.log("A worker gave the new champion a wrong score, so this generation is bred again here.")
}
