// Package cw1989 plays Na Choon Piaw's Core War of 1989.
//
// It has ten instructions and three modes, and a cell's value is its B field. A new
// process runs on its player's next turn, and deaths are judged once both have moved.
// docs/1989.md has the rules in full.
package cw1989

import (
	"slices"

	"brood/engine"
	"brood/engine/internal/duel"
	"brood/engine/internal/source"
)

// Rules are the game's settings.
type Rules struct {
	// Core is the number of cells, and Cycles the turns each after which it is a draw.
	Core, Cycles int
	// Processes and Length are the most that a warrior may have.
	Processes, Length int
	// Distance is the least from one warrior's first cell to the other's.
	Distance int
	// Placements is the number of battles in a match, if the core has room for more.
	Placements int
}

// Defaults returns the usual rules.
func Defaults() Rules {
	return Rules{Core: 8000, Cycles: 80000, Processes: 8000, Length: 200, Distance: 200, Placements: 100}
}

// A Game is the Core War of 1989 under one set of [Rules].
type Game struct {
	rules  Rules
	starts []int
}

var _ interface {
	engine.Sampled
	engine.Lister
} = (*Game)(nil)

// New returns the game with those rules.
func New(r Rules) (*Game, error) {
	err := duel.Check(r.Placements, duel.Within("core", r.Core, 2, 1<<16-1), duel.Within("cycles", r.Cycles, 1, 100_000_000),
		duel.Within("processes", r.Processes, 1, 1<<15-1), duel.Within("length", r.Length, 1, min(1000, r.Core/2)),
		duel.Within("distance", r.Distance, r.Length, r.Core/2))
	if err != nil {
		return nil, err
	}
	return &Game{r, duel.Spread(r.Distance, r.Core-r.Distance, r.Placements/2, nil)}, nil
}

// Rules returns the game's rules.
func (g *Game) Rules() Rules { return g.rules }

// Starts implements [engine.Game].
func (g *Game) Starts() []int { return slices.Clone(g.starts) }

// Unseen implements [engine.Sampled].
func (g *Game) Unseen() (engine.Game, bool) {
	others := duel.Spread(g.rules.Distance, g.rules.Core-g.rules.Distance, duel.Unseen*len(g.starts), g.starts)
	return &Game{g.rules, others}, len(others) > 0
}

// Format implements [engine.Game].
func (*Game) Format(e engine.Entrant) string { return source.Header(e) + e.Warrior.String() + "\n" }
