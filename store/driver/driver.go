// Package driver starts or resumes a run, breeds until a limit, and commits as it goes.
// It reads no flags and prints nothing: it reports events.
package driver

import (
	"context"
	"errors"
	"fmt"
	"os"

	"brood/engine"
	"brood/evolve"
	"brood/store"
)

// A Driver breeds the run in one file. Nothing in it changes the run's history.
//
// Its methods return once the search is finished, a limit is reached or their context ends. None is
// an error: the generation under way is abandoned, and the rest are stored. Until breeding begins,
// they report to [engine.Progress].
type Driver struct {
	Path  string
	Games evolve.Catalog
	// Workers is the cores to fight on, or 0 for all.
	Workers int
	Limits  Limits
	// Join, if not nil, is called once for a cluster to fight on. The caller leaves it afterwards.
	Join func(ctx context.Context, setup store.Setup, problem evolve.Problem) (evolve.Cluster, error)
	// Report, if not nil, gets each event, and none once the method has returned. It must not take long.
	Report func(Event)
}

// An Event says where a run stands.
type Event struct {
	Kind       Kind
	Setup      store.Setup
	Generation *evolve.Generation
}

// A Kind is what has happened.
type Kind int

const (
	// Opened comes once, when the file holds the generation that breeding goes on from.
	Opened Kind = iota
	// Bred comes with each new generation, from another goroutine than the others.
	Bred
	// Stored comes about once a second, with the latest generation that is safe.
	Stored
)

// ErrStopped means that the context ended before there was anything to store.
var ErrStopped = errors.New("stopped before any breeding; nothing was changed")

// A Failure is an error that has left the file whole, so that the run can be resumed.
type Failure struct {
	Err error
	// Safe is the last generation stored.
	Safe int
}

func (f *Failure) Error() string {
	return fmt.Sprintf("%v\nThe run is safe up to generation %d.", f.Err, f.Safe)
}

func (f *Failure) Unwrap() error { return f.Err }

// Start makes a new run, breeds it, and returns its latest generation. Limits wait for generation 0,
// without which there is no run. If the path is taken, the error is [os.ErrExist].
func (d Driver) Start(ctx context.Context, setup store.Setup, founders []engine.Entrant) (*evolve.Generation, error) {
	if _, err := os.Lstat(d.Path); err == nil {
		return nil, fmt.Errorf("%s: %w", d.Path, os.ErrExist)
	}
	if err := evolve.CheckWeights(setup.Hill, setup.Weights); err != nil {
		return nil, err
	}
	setup = heldOut(setup)
	breeder, err := d.breeder(ctx, setup)
	if err != nil {
		return nil, err
	}
	first, err := unlessStopped(ctx, func() (*evolve.Generation, error) { return breeder.Found(ctx, founders) })
	if err != nil {
		return nil, err
	}
	if err := store.Create(d.Path, setup, first); err != nil {
		return nil, err
	}
	w, err := store.Resume(d.Path, d.lookup)
	if err != nil {
		return nil, err
	}
	if w.Latest.Stats.Generation > 0 { // Another writer has come and gone.
		first = w.Latest
	}
	err = d.breed(ctx, breeder, w, first)
	return w.Latest, errors.Join(err, w.Close())
}

// Resume goes on with a run, and returns its latest generation. If the change is not one that the run
// has already, that first begins an epoch, whatever the limits.
func (d Driver) Resume(ctx context.Context, change Change) (*evolve.Generation, error) {
	// This is not given up when ctx ends, since a writer that nobody closes keeps the file locked.
	w, err := store.Resume(d.Path, d.lookup)
	if err != nil {
		return nil, err
	}
	err = d.resume(ctx, w, change)
	return w.Latest, errors.Join(err, w.Close())
}

func (d Driver) resume(ctx context.Context, w *store.Writer, change Change) error {
	setup, newcomers, err := change.applyTo(w.Setup, w.Latest.Stats.Generation+1)
	if err != nil {
		return err
	}
	setup = change.withHoldout(setup, w.Latest.Stats.Generation+1)
	breeder, err := d.breeder(ctx, setup)
	if err != nil {
		return err
	}
	last, err := w.ToResume()
	if err != nil {
		return err
	}
	beginsEpoch := len(setup.Epochs) > len(w.Setup.Epochs)
	from, err := unlessStopped(ctx, func() (*evolve.Generation, error) {
		if beginsEpoch {
			return breeder.NextEpoch(ctx, last, newcomers)
		}
		return last, breeder.Check(ctx, last)
	})
	if err != nil {
		return err
	}
	w.Amend(setup)
	if beginsEpoch {
		if err := w.Commit(from); err != nil {
			return err
		}
	}
	return d.breed(ctx, breeder, w, from)
}

func (d Driver) lookup(name string, options map[string]string) (engine.Game, error) {
	game, _, err := d.Games.Breeding(name, options)
	return game, err
}

func (d Driver) breeder(ctx context.Context, setup store.Setup) (*evolve.Breeder, error) {
	problem, err := setup.Problem(d.Games)
	if err != nil {
		return nil, err
	}
	breeder, err := evolve.New(problem, setup.Settings, d.Workers)
	if err != nil || d.Join == nil {
		return breeder, err
	}
	cluster, err := unlessStopped(ctx, func() (evolve.Cluster, error) { return d.Join(ctx, setup, problem) })
	if err != nil {
		return nil, err
	}
	breeder.Use(cluster)
	return breeder, nil
}

func (d Driver) report(kind Kind, setup store.Setup, g *evolve.Generation) {
	if d.Report != nil {
		d.Report(Event{kind, setup, g})
	}
}

// unlessStopped returns what work does, or ErrStopped as soon as ctx ends.
func unlessStopped[T any](ctx context.Context, work func() (T, error)) (none T, err error) {
	var result T
	done := make(chan error, 1)
	go func() {
		done <- engine.Guarded(func() (err error) {
			result, err = work()
			return err
		})
	}()
	select {
	case err = <-done:
	case <-ctx.Done():
	}
	if ctx.Err() != nil {
		return none, ErrStopped
	}
	return result, err
}
