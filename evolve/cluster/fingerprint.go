package cluster

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"brood/engine"
	"brood/evolve/internal/fight"
	"brood/mutate"
)

// Before a worker serves a run, it shows that its engine reads warriors, draws placements and
// plays battles as the run's does.

const (
	// In each round of a fingerprint, every probe plays probeBattles against one opponent.
	probeBattles = 4
	// The run plays mostRounds, or as many as it can begin in fingerprintTime.
	mostRounds      = 16
	fingerprintTime = 100 * time.Millisecond
)

// probePlacements has each way of drawing starts. The rounds take them by turns.
var probePlacements = []engine.Placements{
	{},
	{Use: engine.Training},
	{Use: engine.Test},
	{Use: engine.Anything, Starts: 16, Seed: 1},
}

// probes are opponents, mutants of them, and random warriors: always the same.
func probes(genetics mutate.Genetics, hill []engine.Warrior) (all []engine.Warrior) {
	rng := rand.New(rand.NewPCG(0, 0))
	for range 8 {
		opponent := hill[rng.IntN(len(hill))]
		mutant := genetics.Random(rng)
		if genetics.Misfit(opponent) == nil {
			mutant = mutate.Breed(rng, genetics.Operators(), opponent, nil, 3).Warrior
		}
		all = append(all, opponent, genetics.Random(rng), mutant)
	}
	for i, w := range all {
		all[i], _ = mutate.Split(w)
	}
	return all
}

// fingerprint sums up an engine. It plays a round, and then another for as long as more says so.
func fingerprint(ctx context.Context, game engine.Game, hill, probes []engine.Warrior, more func(played int) bool) (hash string, rounds int, err error) {
	seen := fmt.Append(nil, sources(hill), sources(probes))
	for _, placements := range probePlacements {
		placed, _ := placements.Of(game)
		seen = fmt.Append(seen, placed.Starts())
	}
	ctx = engine.WithProgress(ctx, nil)
	local := fight.NewLocal(game, 1)
	rng := rand.New(rand.NewPCG(0, 1))
	for rounds == 0 || more(rounds) {
		// A short match costs a few battles even if a warrior remembers earlier ones.
		sample := engine.Sample{First: rounds * probeBattles, Count: probeBattles, Short: true}
		tallies, err := local.Evaluate(ctx, fight.Batch{
			Opponents:  hill,
			Placements: probePlacements[rounds%len(probePlacements)],
			Warriors:   probes,
			Matches:    []fight.Match{{Opponent: rng.IntN(len(hill)), Sample: sample}},
		})
		if err != nil {
			return "", 0, err
		}
		seen = fmt.Append(seen, tallies)
		rounds++
	}
	return hashOf(seen), rounds, nil
}

// setupOf describes a run to its workers.
func setupOf(ctx context.Context, run Run) (s setup, err error) {
	p := run.Problem
	probes := probes(p.Genetics, p.Hill)
	s = setup{Game: run.Game, Options: run.Options, Hill: sources(p.Hill), Probes: sources(probes)}
	began := time.Now()
	more := func(played int) bool { return played < mostRounds && time.Since(began) < fingerprintTime }
	s.Fingerprint, s.Rounds, err = fingerprint(ctx, p.Game, p.Hill, probes, more)
	return s, err
}

// rules are a setup that has been read, and whose fingerprint this engine has matched.
type rules struct {
	game engine.Game
	hill []engine.Warrior
}

// verify reads a setup, and fails if this program's engine is not like the run's.
func (s setup) verify(ctx context.Context, games engine.Lookup) (*rules, error) {
	if len(s.Hill) == 0 || s.Rounds > mostRounds {
		return nil, errMalformed
	}
	game, err := games(s.Game, s.Options)
	if err != nil {
		return nil, err
	}
	hill, err := parseAll(game, s.Hill)
	if err != nil {
		return nil, err
	}
	probes, err := parseAll(game, s.Probes)
	if err != nil {
		return nil, err
	}
	own, _, err := fingerprint(ctx, game, hill, probes, func(played int) bool { return played < s.Rounds })
	if err != nil {
		return nil, err
	}
	if own != s.Fingerprint {
		return nil, fmt.Errorf("its engine for %s gives other results than the run's", s.Game)
	}
	return &rules{game: game, hill: hill}, nil
}

func parse(game engine.Game, source string) (engine.Warrior, error) {
	e, err := game.Parse([]byte(source))
	if err != nil {
		return nil, fmt.Errorf("a warrior does not read here: %w", err)
	}
	return e.Warrior, nil
}

func parseAll(game engine.Game, sources []string) (all []engine.Warrior, err error) {
	for _, source := range sources {
		w, err := parse(game, source)
		if err != nil {
			return nil, err
		}
		all = append(all, w)
	}
	return all, nil
}
