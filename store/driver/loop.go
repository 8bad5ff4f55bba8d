package driver

import (
	"context"
	"errors"
	"sync"
	"time"

	"brood/engine"
	"brood/evolve"
	"brood/store"
)

const (
	// commitEvery is how long finished generations may wait to share a transaction.
	commitEvery = time.Second
	// mostWaiting is how many may. Very quick ones are committed sooner.
	mostWaiting = 512
)

// breed goes on from a generation that the writer has stored. It breeds in one goroutine and commits
// in another, so that no core waits for the disk.
func (d Driver) breed(ctx context.Context, breeder *evolve.Breeder, w *store.Writer, from *evolve.Generation) error {
	gained, err := d.secondsAtLastGain(w)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(engine.WithProgress(ctx, nil))
	defer stop()
	if !d.Limits.Deadline.IsZero() {
		ctx, stop = context.WithDeadline(ctx, d.Limits.Deadline)
		defer stop()
	}
	setup := w.Setup
	d.report(Opened, setup, w.Latest)

	// Nobody waits for the generation under way once ctx has ended, so it must not be reported.
	var reporting sync.Mutex
	defer func() {
		reporting.Lock()
		defer reporting.Unlock()
		stop()
	}()
	reportBred := func(g *evolve.Generation) {
		reporting.Lock()
		defer reporting.Unlock()
		if ctx.Err() == nil {
			d.report(Bred, setup, g)
		}
	}
	bred, ended := make(chan *evolve.Generation, mostWaiting), make(chan error, 1)
	handOn := func(g *evolve.Generation) {
		reportBred(g)
		select {
		case bred <- g:
		case <-ctx.Done():
		}
	}
	go func() {
		defer close(bred)
		ended <- engine.Guarded(func() error { return d.breedToLimit(ctx, breeder, from, gained, handOn) })
	}()

	for more := true; more; {
		var waiting []*evolve.Generation
		waiting, more = collect(ctx, bred)
		err := w.Commit(waiting...)
		if !more && ctx.Err() == nil {
			err = errors.Join(<-ended, err)
		}
		switch {
		case errors.Is(err, store.ErrMoved):
			return err
		case err != nil:
			return &Failure{err, w.Latest.Stats.Generation}
		}
		d.report(Stored, setup, w.Latest)
	}
	return nil
}

// breedToLimit hands on each generation after g. gained is the run's seconds at its last gain.
func (d Driver) breedToLimit(ctx context.Context, breeder *evolve.Breeder, g *evolve.Generation, gained float64, handOn func(*evolve.Generation)) (err error) {
	for ctx.Err() == nil && !g.Finished && !d.Limits.reached(g.Stats, gained) {
		g, err = breeder.Next(ctx, g)
		if err != nil {
			return err
		}
		if g.LastGain == g.Stats.Generation {
			gained = g.Stats.Seconds
		}
		handOn(g)
	}
	return nil
}

// collect returns the generations for one transaction, and whether more may follow. If ctx ends, it
// does not wait for the one under way.
func collect(ctx context.Context, bred <-chan *evolve.Generation) (waiting []*evolve.Generation, more bool) {
	due := time.After(commitEvery)
	for len(waiting) < mostWaiting {
		select {
		case g, open := <-bred:
			if !open {
				return waiting, false
			}
			waiting = append(waiting, g)
		case <-due:
			return waiting, true
		case <-ctx.Done():
			for range len(bred) {
				waiting = append(waiting, <-bred)
			}
			return waiting, false
		}
	}
	return waiting, true
}

func (d Driver) secondsAtLastGain(w *store.Writer) (float64, error) {
	if d.Limits.Stalled == 0 {
		return 0, nil
	}
	stats, err := w.Stats(max(w.Latest.LastGain, w.Setup.EpochBegan()))
	return stats.Seconds, err
}
