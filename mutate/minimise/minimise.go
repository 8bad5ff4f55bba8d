// Package minimise drops from a warrior what it does not need.
package minimise

import (
	"context"
	"math"
	"sync"

	"brood/engine"
	"brood/mutate"
	"brood/mutate/parts"
)

// Warrior returns the simplest warrior that it can reach from w by the game's
// simplifying steps, and its tallies. It keeps a step only if that loses no win,
// and adds no loss, against any one opponent. w may be joined to its genome. If it
// keeps lines, so does the result, which is then joined too: see [mutate.KeptLines].
// Where battles are long, it gives up after as many as may take ten billion steps.
func Warrior(ctx context.Context, pool *engine.Pool, genetics mutate.Genetics, w engine.Warrior, opponents []engine.Warrior) (engine.Warrior, []engine.Tally, error) {
	genetics = parts.With(mutate.Keeping(genetics), nil)
	report := engine.Progress(ctx)
	ctx = engine.WithProgress(ctx, nil)
	all, err := pool.Matches(ctx, []engine.Warrior{mutate.Plain(w)}, opponents)
	if err != nil {
		return nil, nil, err
	}
	tallies, tried := all[0], 0
	played, most := 0, mostToMinimise(genetics.Terrain(), tallies)
	for simplified := true; simplified; {
		simplified = false
		steps := genetics.Simpler(w)
		for i := 0; i < len(steps) && played < most; tried++ {
			left := len(steps) - i
			if simplified { // Another pass will follow.
				left += len(steps)
			}
			if played > most/(tried+left)*tried { // The limit will come first.
				report(played, most)
			} else {
				report(tried, tried+left)
			}
			after, err := talliesUntilWorse(ctx, pool, mutate.Plain(steps[i]), opponents, tallies)
			played += min(len(after)+1, len(opponents))
			switch {
			case err != nil:
				return nil, nil, err
			case len(after) < len(opponents):
				i++
			default: // Go on from about the same place in the new warrior.
				w, tallies, simplified = steps[i], after, true
				steps = genetics.Simpler(w)
			}
		}
	}
	if mutate.KeptLines(w) != nil {
		return w, tallies, nil
	}
	return mutate.Plain(w), tallies, nil
}

// mostToMinimise is the number of matches like these after which minimising ends.
func mostToMinimise(terrain mutate.Terrain, matches []engine.Tally) int {
	if terrain.Steps == 0 || len(matches) == 0 {
		return math.MaxInt
	}
	return int(10e9 / (float64(terrain.Steps) * float64(matches[0].Battles())))
}

// talliesUntilWorse returns w's tallies, up to the first that has fewer wins or more losses than before.
func talliesUntilWorse(ctx context.Context, pool *engine.Pool, w engine.Warrior, opponents []engine.Warrior, before []engine.Tally) ([]engine.Tally, error) {
	var guard sync.Mutex
	firstWorse := len(opponents)
	lower := func(to int) int {
		guard.Lock()
		defer guard.Unlock()
		firstWorse = min(firstWorse, to)
		return firstWorse
	}
	after := make([]engine.Tally, len(opponents))
	err := pool.Each(ctx, len(opponents), func(m engine.Machine, o int) {
		if o > lower(len(opponents)) {
			return
		}
		after[o] = m.Match(w, opponents[o], engine.Sample{})
		if after[o].Wins < before[o].Wins || after[o].Losses > before[o].Losses {
			lower(o)
		}
	})
	return after[:firstWorse], err
}
