package measure

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"brood/engine"
	"brood/evolve"
)

// A Pair is two warriors' results in the same battles.
type Pair struct{ Old, New Result }

// Difference is the new one's score less the old one's, against one group or with "" against all.
func (p Pair) Difference(group string) Estimate { return Difference(p.Old, p.New, group) }

// Battles is the number that both have played together.
func (p Pair) Battles() int { return 2 * engine.Sum(p.Old.Tallies...).Battles() }

// Starts is the number that they have played at.
func (p Pair) Starts() int { return p.Old.Starts() }

// Differs reports whether a difference's interval leaves out 0.
func (e Estimate) Differs() bool { return math.Abs(e.Value) > e.Margin }

// Slight reports whether a difference's whole interval is within a point of 0.
func (e Estimate) Slight() bool { return math.Abs(e.Value)+e.Margin < 1 }

const (
	// matchStarts is the starts that are played at a time. Where warriors remember, they make one match.
	matchStarts = 50
	// clear is how many times its margin a difference must be for play to end early. With many looks at a
	// 95% interval, one of them would soon leave out the truth by chance.
	clear = 1.75
)

// UsualBattles is the limit of a comparison, unless the user gives one.
const UsualBattles = 500_000

func playPair(ctx context.Context, game engine.Game, workers int, b evolve.Benchmark, pair [2]engine.Warrior) (Pair, error) {
	results, err := Play(ctx, game, workers, b, pair[:])
	if err != nil {
		return Pair{}, err
	}
	return Pair{results[0], results[1]}, nil
}

// Compare plays two warriors at ever more starts, drawn by seed, until their difference is clear or is
// slight, or they have had about that many battles. It reports its progress towards that number.
func Compare(ctx context.Context, game engine.Game, workers int, b evolve.Benchmark, pair [2]engine.Warrior, battles int64, seed uint64) (p Pair, err error) {
	placed, ok := game.(engine.Placed)
	if !ok || IsExact(game) {
		return playPair(ctx, game, workers, b, pair)
	}

	starts := placed.AllStarts()
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(starts), func(i, j int) { starts[i], starts[j] = starts[j], starts[i] })
	starts = starts[:min(int64(len(starts)), max(battles/int64(4*len(b.Opponents)), 2))]
	report, nextLook := engine.Progress(ctx), matchStarts
	for match := range slices.Chunk(starts, matchStarts) {
		played := p.Starts()
		ctx := engine.WithProgress(ctx, func(done, total int) { report(played*total+done*len(match), len(starts)*total) })
		results, err := Play(ctx, placed.At(match), workers, b, pair[:])
		if err != nil {
			return p, err
		}
		p = Pair{p.Old.with(results[0]), p.New.with(results[1])}
		if p.Starts() < nextLook {
			continue
		}
		if d := p.Difference(""); d.Slight() || math.Abs(d.Value) > clear*d.Margin {
			break
		}
		nextLook = p.Starts() * 3 / 2
	}
	return p, nil
}

// with returns a result, which may be empty, together with one at other starts.
func (r Result) with(more Result) Result {
	more.starts.units = slices.Concat(r.starts.units, more.starts.units)
	for o := range r.Tallies {
		more.Tallies[o], more.points[o] = engine.Sum(r.Tallies[o], more.Tallies[o]), slices.Concat(r.points[o], more.points[o])
	}
	return more
}
