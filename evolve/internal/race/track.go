package race

import (
	"context"
	"slices"

	"brood/engine"
)

// A Track runs the legs of races. Where it runs them makes no difference to the runners.
type Track interface {
	// Heats takes runners from enter until that gives none, at most n in all, and runs
	// each through the heats, or until it is dropped.
	Heats(ctx context.Context, c *Course, n int, enter func() ([]*Runner, error)) error
	// Finals runs those that came through the heats to the end, or until they are dropped.
	Finals(ctx context.Context, c *Course, runners []*Runner) error
}

// Local is the track of one machine's cores.
type Local struct{ *engine.Pool }

// Heats goes child by child.
func (l Local) Heats(ctx context.Context, c *Course, _ int, enter func() ([]*Runner, error)) error {
	for {
		runners, err := enter()
		if err == nil && len(runners) > 0 {
			err = l.Run(ctx, c, runners, Heats)
		}
		if err != nil || len(runners) == 0 {
			return err
		}
	}
}

// Run takes each runner on until it has run that many legs, or is dropped.
func (l Local) Run(ctx context.Context, c *Course, runners []*Runner, until int) error {
	return l.Each(ctx, len(runners), func(m engine.Machine, i int) {
		tallies := make([]engine.Tally, len(c.Opponents))
		for r := runners[i]; r.LegsRun < until && !r.Dropped; c.Finish(r, tallies) {
			for opponent := range tallies {
				if ctx.Err() != nil {
					return
				}
				tallies[opponent] = c.Play(m, r.Warrior, r.LegsRun, opponent)
			}
		}
	})
}

// Finals goes opponent by opponent, so that one slow child does not leave cores idle.
func (l Local) Finals(ctx context.Context, c *Course, runners []*Runner) error {
	for leg, n := Heats, len(c.Opponents); leg < Legs; leg++ {
		runners = Running(runners)
		tallies := make([]engine.Tally, len(runners)*n)
		err := l.Each(ctx, len(tallies), func(m engine.Machine, i int) { tallies[i] = c.Play(m, runners[i/n].Warrior, leg, i%n) })
		if err != nil {
			return err
		}
		for i, r := range runners {
			c.Finish(r, tallies[i*n:][:n])
		}
	}
	return nil
}

// Running returns the runners that have not been dropped.
func Running(runners []*Runner) []*Runner {
	return slices.DeleteFunc(slices.Clone(runners), func(r *Runner) bool { return r.Dropped })
}

// A Remote track has results from other machines, which may be wrong.
type Remote interface {
	Track
	// Doubt says that this generation's result for w, in that leg against that
	// opponent, was wrong.
	Doubt(w engine.Warrior, leg, opponent int)
}

// A Handle carries a remote track through exported signatures, and shows nothing of it.
type Handle struct{ remote Remote }

// HandleOf wraps a track.
func HandleOf(r Remote) Handle { return Handle{r} }

// RemoteOf unwraps it.
func RemoteOf(h Handle) Remote { return h.remote }
