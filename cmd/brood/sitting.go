package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/urfave/cli/v2"

	"brood/cmd/brood/internal/progress"
	"brood/evolve"
	"brood/evolve/cluster"
	"brood/store"
)

// A sitting is one run or resume command: it breeds until a limit or a signal.
type sitting struct {
	c     *cli.Context
	path  string
	limit progress.Limit
	// signalled ends on a signal, and timed on the time limit as well.
	signalled, timed context.Context
	end              func()
	// bench is the workbench, under --serve.
	bench *bench
	// coordinator is the cluster, under --nats, once there is a breeder.
	coordinator *cluster.Coordinator
}

// sittingFlags change nothing in a run's history.
func sittingFlags() []cli.Flag {
	return append([]cli.Flag{
		dbFlag(),
		&cli.StringFlag{Name: "time", Usage: "`DURATION` stop after this long, such as 90s, 30m or 8h",
			Action: func(_ *cli.Context, value string) error {
				if d, err := time.ParseDuration(value); err != nil || d < 0 {
					return usagef("--time must be a length of time such as 90s, 30m or 8h, not %q", value)
				}
				return nil
			}},
		countFlag("generations", -1, 0, "stop once generation `N` is stored"),
		workersFlag(0),
		switchFlag("serve", "open the workbench on the run meanwhile"),
		listenFlag(),
	}, natsFlags("`URL` race on the workers of this NATS server too")...)
}

func newSitting(c *cli.Context) (s *sitting, err error) {
	s = &sitting{c: c, path: c.String("db"), limit: progress.Limit{Generation: c.Int("generations")}}
	if err := checkClusterFlags(c); err != nil {
		return nil, err
	}
	if c.Bool("serve") {
		if s.bench, err = listen(c); err != nil {
			return nil, err
		}
	} else if c.IsSet("listen") {
		return nil, usagef("--listen says where the workbench listens: add --serve")
	}
	stops := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // Under nohup it stays ignored.
		stops = append(stops, syscall.SIGHUP)
	}
	signal.Ignore(syscall.SIGPIPE) // A run outlives whoever was reading its output.
	s.signalled, s.end = signal.NotifyContext(c.Context, stops...)
	context.AfterFunc(s.signalled, s.end) // A second signal ends the process as usual.
	s.timed = s.signalled
	if d, err := time.ParseDuration(c.String("time")); err == nil {
		s.limit.Deadline = time.Now().Add(d)
		unnotify := s.end
		timed, cancel := context.WithDeadline(s.signalled, s.limit.Deadline)
		s.timed, s.end = timed, func() { cancel(); unnotify() }
	}
	return s, nil
}

func (s *sitting) close() {
	if s.end(); s.coordinator != nil {
		s.coordinator.Close()
	}
}

// breed takes hold of the run file, adds generations to it, and reports.
func (s *sitting) breed(prepare func(*store.Writer) (*evolve.Breeder, error)) error {
	w, err := unlessStopped(s, func() (*store.Writer, error) { return store.Resume(s.path, storedGame) })
	if err != nil {
		return withRemedy(s.path, err)
	}
	before := w.Latest
	breeder, err := prepare(w)
	if err == nil && s.bench != nil {
		defer s.bench.open(s.c, s.path, w.Game.(*game), 1)()
	}
	if err == nil {
		err = s.loop(breeder, w)
	}
	if err := errors.Join(err, w.Close()); err != nil {
		return err
	}
	s.report(w, w.Latest != before)
	return nil
}

// unlessStopped returns what work does, or errStopped at once on a signal.
func unlessStopped[T any](s *sitting, work func() (T, error)) (none T, err error) {
	var result T
	done := make(chan error, 1)
	go func() { done <- guarded(func() (err error) { result, err = work(); return err }) }()
	select {
	case err = <-done:
	case <-s.signalled.Done():
	}
	if s.signalled.Err() != nil {
		return none, errStopped
	}
	return result, err
}

var errStopped = errors.New("stopped before any breeding; nothing was changed")

// commitEvery is how long finished generations may wait to share a transaction.
const commitEvery = time.Second

// loop breeds in one goroutine and commits in another, so that no core waits
// for the disk.
func (s *sitting) loop(breeder *evolve.Breeder, w *store.Writer) error {
	ctx, stop := context.WithCancel(s.timed)
	defer stop()
	meter := progress.New(s.c.App.ErrWriter, w.Latest.Stats, s.limit)
	defer meter.Close()
	bred, ended := make(chan *evolve.Generation, 1024), make(chan error, 1)
	crowded := make(chan struct{}, 1) // Very quick generations do not wait for the tick.
	go func(g *evolve.Generation) {
		ended <- guarded(func() (err error) {
			for s.limit.Generation < 0 || g.Stats.Generation < s.limit.Generation {
				if g, err = breeder.Next(ctx, g); err != nil {
					return err
				}
				if bred <- g; len(bred) > cap(bred)/2 && len(crowded) == 0 {
					crowded <- struct{}{}
				}
				meter.Show(g.Stats)
			}
			return nil
		})
	}(w.Latest)

	first, began := w.Latest.Stats, time.Now()
	defer removeBulletin(s.path)
	tick := time.NewTicker(commitEvery)
	defer tick.Stop()
	var failure error
	for over := false; !over; {
		select {
		case <-tick.C:
			if s.bench == nil { // One replay can need more than a whole run.
				steadyMemory(cores(s.c))
			}
			var news bulletin
			if left := s.limit.Left(first, w.Latest.Stats, began, time.Now()); left >= 0 {
				news.Ends = time.Now().Add(left)
			}
			if s.coordinator != nil {
				news.Workers = s.coordinator.Workers()
			}
			news.post(s.path)
		case <-crowded:
		case failure = <-ended:
			over = true
		case <-ctx.Done(): // A match under way is not waited for.
			over = true
		}
		var waiting []*evolve.Generation
		for range len(bred) {
			waiting = append(waiting, <-bred)
		}
		if ctx.Err() != nil {
			failure, over = nil, true
		}
		if err := errors.Join(failure, w.Commit(waiting...)); errors.Is(err, store.ErrMoved) {
			return err
		} else if err != nil {
			return fmt.Errorf("%w\nThe run is safe up to generation %d. Once the cause is mended, continue with: brood resume%s",
				err, w.Latest.Stats.Generation, dbArgument(s.path))
		}
	}
	return nil
}

// report ends a sitting. The run is stored, so it does not matter if nobody reads this.
func (s *sitting) report(w *store.Writer, bred bool) {
	g := w.Latest
	out, best, db := rawOutput(s.c), g.Population[0], dbArgument(s.path)
	say(out, "Generation %d, after %s battles. The champion, #%d, scores %.1f with size %d:\n\n%s\n",
		g.Stats.Generation, commas(g.Stats.Battles), best.ID, best.Tally.Score(), best.Warrior.Size(), indent(best.Warrior.String()))
	if bred { // A signal skips this, or cuts it short.
		if confirmed, _ := w.Game.(*game).confirm(s.signalled, s.c.Int("workers"), best.Warrior, w.Setup.Hill); confirmed != "" {
			say(out, "%s\n", confirmed)
		}
	}
	say(s.c.App.ErrWriter, "Next:\n    brood resume%s\n    brood serve%[1]s\n    brood plot%[1]s\n    brood export%[1]s\n    brood lineage%[1]s", db)
}
