// Package timecore plays a dialect of Martin Bodin's TimeCoreWar: Core War with time travel.
//
// Warriors share a ring of cells, and every thread runs once in each tick. Energy buys
// trips, of a thread or a cell. A trip to the past undoes history back to its arrival,
// from a journal, and the battle is played again from there; the trip itself stays in a
// ledger, and arrives in every later history. The dialect follows the author's description,
// and has never been compared with his program. docs/timecore.md has the rules in full.
package timecore

import (
	"cmp"
	"slices"

	"brood/engine"
	"brood/engine/internal/placing"
	"brood/engine/internal/source"
)

// Defaults returns the usual rules.
func Defaults() engine.Ring {
	return engine.Ring{Core: 2000, Cycles: 8000, Processes: 16, Length: 64, Distance: 64, Placements: 100}
}

const (
	// mostTrips is for one warrior in one battle.
	mostTrips   = 1024
	mostPlayers = 16
	// mostSteps bounds ticks times threads, and so one warrior's part of the journal.
	mostSteps = 1_600_000
)

// A Game is TimeCoreWar under one choice of settings. A battle's start is its seed.
type Game struct {
	rules engine.Ring
	seeds []int
}

var _ engine.Placed = (*Game)(nil)

// New returns the game with those rules. Its cycles are ticks, its processes are threads,
// and its distance is the fewest empty cells between two warriors.
func New(r engine.Ring) (*Game, error) {
	err := cmp.Or(placing.Within("core", r.Core, 4, 1<<16-1), placing.Within("processes", r.Processes, 1, 64),
		placing.Within("cycles", r.Cycles, 1, mostSteps/max(r.Processes, 1)), placing.Within("length", r.Length, 1, min(1000, r.Core/2-1)),
		placing.Within("distance", r.Distance, 1, r.Core/2-r.Length), placing.CheckPlacements(r))
	if err != nil {
		return nil, err
	}
	return &Game{r, seedsFrom(1, r.Placements/2)}, nil
}

func seedsFrom(first, n int) (seeds []int) {
	for seed := range n {
		seeds = append(seeds, first+seed)
	}
	return seeds
}

// Rules returns the game's rules.
func (g *Game) Rules() engine.Ring { return g.rules }

// Starts implements [engine.Game].
func (g *Game) Starts() []int { return slices.Clone(g.seeds) }

// Format implements [engine.Game].
func (*Game) Format(e engine.Entrant) string { return source.Header(e) + source.Code(e) }

// hash is where all of a battle's randomness comes from.
func hash(x uint64, values ...int) uint64 {
	for _, v := range values {
		x += 0x9E3779B97F4A7C15 + uint64(v)
		x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
		x = (x ^ x>>27) * 0x94D049BB133111EB
		x ^= x >> 31
	}
	return x
}
