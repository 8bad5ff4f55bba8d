// Package cw1989 plays Na Choon Piaw's Core War of 1989.
//
// It has ten instructions and three modes, and a cell's value is its B field. A new
// process runs on its player's next turn, and deaths are judged once both have moved.
// docs/1989.md has the rules in full.
package cw1989

import (
	"slices"

	"brood/engine"
	"brood/engine/internal/placing"
	"brood/engine/internal/source"
)

// Defaults returns the usual rules.
func Defaults() engine.Ring {
	return engine.Ring{Core: 8000, Cycles: 80000, Processes: 8000, Length: 200, Distance: 200, Placements: 100}
}

// A Game is the Core War of 1989 under one choice of settings.
type Game struct {
	rules  engine.Ring
	starts []int
}

var _ interface {
	engine.Placed
	engine.Lister
} = (*Game)(nil)

// New returns the game with those rules. Its distance is the least from one warrior's
// first cell to the other's.
func New(r engine.Ring) (*Game, error) {
	starts, err := placing.Starts(r)
	if err != nil {
		return nil, err
	}
	return &Game{rules: r, starts: starts}, nil
}

// Rules returns the game's rules.
func (g *Game) Rules() engine.Ring { return g.rules }

// Starts implements [engine.Game].
func (g *Game) Starts() []int { return slices.Clone(g.starts) }

// Format implements [engine.Game].
func (*Game) Format(e engine.Entrant) string { return source.Header(e) + source.Code(e) }
