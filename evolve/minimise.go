package evolve

import (
	"context"
	"sync/atomic"

	"brood/engine"
	"brood/mutate"
)

// Minimise returns the simplest warrior that it can reach from w by the game's
// simplifying steps, and its tallies. It keeps a step only if that loses no win,
// and adds no loss, against any one opponent.
func Minimise(ctx context.Context, pool *engine.Pool, genetics mutate.Genetics, w engine.Warrior, opponents []engine.Warrior) (engine.Warrior, []engine.Tally, error) {
	all, err := pool.Matches(ctx, []engine.Warrior{w}, opponents)
	if err != nil {
		return nil, nil, err
	}
	tallies := all[0]
	for progress := true; progress; {
		progress = false
		for i, steps := 0, genetics.Simpler(w); i < len(steps); i++ {
			var worse atomic.Bool
			after := make([]engine.Tally, len(opponents))
			err := pool.Each(ctx, len(opponents), func(m engine.Machine, o int) {
				if worse.Load() {
					return
				}
				if after[o] = m.Match(steps[i], opponents[o], engine.Sample{}); after[o].Wins < tallies[o].Wins || after[o].Losses > tallies[o].Losses {
					worse.Store(true)
				}
			})
			if err != nil {
				return nil, nil, err
			}
			if !worse.Load() { // Go on from about the same place in the new warrior.
				w, tallies, progress = steps[i], after, true
				steps, i = genetics.Simpler(w), i-1
			}
		}
	}
	return w, tallies, nil
}
