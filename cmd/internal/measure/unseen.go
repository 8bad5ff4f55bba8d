package measure

import (
	"context"
	"math/rand/v2"
	"time"

	"brood/engine"
	"brood/evolve"
)

// Unseen returns the game with a match at starts that no run is bred on: five times as many as its
// own, or fewer against many opponents. It reports false if its own match plays every start.
func Unseen(game engine.Game, opponents int) (engine.Game, bool) {
	const times, leastStarts, mostBattles = 5, 20, 50_000
	starts := min(times*len(game.Starts()), max(mostBattles/2/opponents, leastStarts))
	return engine.Placements{Use: engine.Test, Starts: starts}.Of(game)
}

// PlayUnseen is [Play] at the starts of [Unseen]. Unless by is zero, it plays only as many of them as it can by then, but always a few.
func PlayUnseen(ctx context.Context, game engine.Game, workers int, b evolve.Benchmark, warriors []engine.Warrior, by time.Time) ([]Result, error) {
	const fewest = 3
	unseen, sampled := Unseen(game, len(warriors)*len(b.Opponents))
	if by.IsZero() || !sampled {
		return Play(ctx, unseen, workers, b, warriors)
	}
	starts := unseen.Starts()
	rand.New(rand.NewPCG(0, 0)).Shuffle(len(starts), func(i, j int) { starts[i], starts[j] = starts[j], starts[i] })
	all, began, report := make([]Result, len(warriors)), time.Now(), engine.Progress(ctx)
	for played, next := 0, min(fewest, len(starts)); next > 0; {
		ctx := engine.WithProgress(ctx, func(done, total int) { report(played*total+done*next, len(starts)*total) })
		results, err := Play(ctx, unseen.(engine.Placed).At(starts[played:played+next]), workers, b, warriors)
		if err != nil {
			return nil, err
		}
		for i := range all {
			all[i] = all[i].with(results[i])
		}
		played += next
		inTime := float64(played) * float64(time.Until(by)) / float64(time.Since(began)+1)
		next = int(min(float64(min(played, matchStarts, len(starts)-played)), inTime*2/3))
	}
	return all, nil
}

// Starts is the number that a warrior has played at.
func (r Result) Starts() int { return len(r.starts.units) }
