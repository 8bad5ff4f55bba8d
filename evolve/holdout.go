package evolve

import (
	"context"
	"fmt"
	"hash/crc32"

	"brood/engine"
	"brood/evolve/climb"
)

// The champion plays the holdout at placements that the search never sees. It gets as many battles as the holdout's
// share of the run allows, and more while it keeps the title. Nothing here may change what the search does.

const (
	// holdoutShare is the battles of a run for each that may go to the holdout.
	holdoutShare = 20
	// A champion plays at least so many against each opponent, and about so many at most against all.
	leastOnHoldout, mostOnHoldout = 2, 20_000
)

// A HoldoutPlay is what a champion has played against the holdout.
type HoldoutPlay struct {
	// Opponents is a checksum of the holdout, which a user may change.
	Opponents uint32
	Tallies   []engine.Tally
	// Battles counts those of all champions. They are not among the run's.
	Battles int64
}

func (s *step) scoreOnHoldout(ctx context.Context) error {
	play := &s.next.Holdout
	play.Battles = s.last.Holdout.Battles
	opponents := len(s.problem.Holdout)
	if opponents == 0 {
		return nil
	}
	play.Opponents = crc32.ChecksumIEEE(fmt.Append(nil, s.problem.Holdout))
	played := 0
	if play.Opponents == s.last.Holdout.Opponents && s.next.Stats.Champion == s.last.Stats.Champion {
		play.Tallies = s.last.Holdout.Tallies
		played = play.Tallies[0].Battles()
	}

	holdout := Benchmark{Opponents: s.problem.Holdout, Placements: engine.Placements{Use: engine.Test}}
	game, sampled := holdout.Placements.Of(s.problem.Game)
	whole := 2 * len(game.Starts())
	wanted := whole
	if sampled {
		wanted = min(whole, max(mostOnHoldout/opponents, leastOnHoldout))
	}
	allowed := int(min((s.next.Stats.Battles/holdoutShare-play.Battles)/int64(opponents), int64(whole)))
	goal := min(max(played+allowed, leastOnHoldout), wanted)
	if goal > played && (goal == wanted || goal >= 2*played) { // Less would hardly narrow the interval.
		var matches []climb.Match
		for opponent := range opponents { // Each begins at another start, so that a few battles meet many.
			sample := engine.Sample{First: opponent*(whole/opponents+1) + played, Count: goal - played, Short: sampled}
			matches = append(matches, climb.Match{Opponent: opponent, Sample: sample})
		}
		tallies, err := s.play(ctx, s.holdoutField, s.next.Population[:1], same(matches), false)
		if err != nil {
			return err
		}
		play.Tallies = climb.ByOpponent(play.Tallies, opponents, matches, tallies[0])
		play.Battles += int64(climb.Battles(matches))
		s.next.Stats.Battles -= int64(climb.Battles(matches))
	}
	if placed, ok := s.problem.Game.(engine.Placed); ok && sampled {
		whole = 2 * len(placed.AllStarts())
	}
	s.next.Stats.Holdout, s.next.Stats.HoldoutMargin = new(holdout.Score(play.Tallies)), holdout.margin(play.Tallies, whole)
	return nil
}
