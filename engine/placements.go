package engine

import (
	"math/rand/v2"
	"slices"
)

// A Placed game has more starts than its match plays, and can play a match at any of them.
type Placed interface {
	Game
	// AllStarts lists the starts that placements are drawn from, in order.
	AllStarts() []int
	// Mirror returns the start that puts two warriors as far apart as this one does once
	// they have changed seats, or the start itself if there is none.
	Mirror(start int) int
	// At returns the same game, with a match at those starts.
	At(starts []int) Game
}

// A Use is what some starts are set aside for.
type Use uint8

// No start has two of the last two uses, nor has a start and its mirror.
const (
	// Anything takes every start.
	Anything Use = iota + 1
	// Training starts are what a search selects on, and picks its champion by. The game's own are among them.
	Training
	// Test starts give a figure that it has not seen.
	Test
)

// Placements name the starts of a match. The zero value is the game's own.
type Placements struct {
	Use Use
	// Starts is the most to take, spread evenly and drawn by Seed. With 0 it takes all.
	Starts int
	Seed   uint64
}

// Of returns the game with a match at those placements. If it has no such starts, as when its
// own match plays every one, Of returns it as it is, and false.
func (p Placements) Of(game Game) (Game, bool) {
	placed, ok := game.(Placed)
	if !ok || p.Use == 0 {
		return game, false
	}
	starts := startsFor(placed, p.Use)
	if len(starts) == 0 {
		return game, false
	}
	if 0 < p.Starts && p.Starts < len(starts) {
		starts = spread(starts, p.Starts, rand.New(rand.NewPCG(p.Seed, uint64(p.Use))))
	}
	return placed.At(starts), true
}

// shares deals out each five pairs of mirrored starts.
var shares = [...]Use{Training, Training, Training, Test, Training}

func startsFor(game Placed, use Use) []int {
	all, own := game.AllStarts(), game.Starts()
	if len(own) >= len(all) {
		return nil
	}
	if use == Anything {
		return all
	}
	uses := make(map[int]Use, len(all))
	for _, start := range own {
		uses[start], uses[game.Mirror(start)] = Training, Training
	}
	// The order of the shares varies, so that no use falls in step with a bomber.
	rng := rand.New(rand.NewPCG(1, 1))
	dealt, first := 0, 0
	for _, start := range all {
		if uses[start] != 0 {
			continue
		}
		if dealt%len(shares) == 0 {
			first = rng.IntN(len(shares))
		}
		share := shares[(first+dealt)%len(shares)]
		uses[start], uses[game.Mirror(start)] = share, share
		dealt++
	}
	return slices.DeleteFunc(all, func(start int) bool { return uses[start] != use })
}

// spread cuts the starts into n equal stretches, and draws one from each.
func spread(starts []int, n int, rng *rand.Rand) []int {
	drawn := make([]int, n)
	for i := range drawn {
		from, to := i*len(starts)/n, (i+1)*len(starts)/n
		drawn[i] = starts[from+rng.IntN(to-from)]
	}
	return drawn
}
