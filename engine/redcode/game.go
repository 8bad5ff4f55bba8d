// Package redcode plays Core War as pMARS 0.9.2 does. Hills run pMARS, but
// which version is not established; the assembler warns where 0.9.4 is known to differ.
//
// Two warriors share a ring of instructions, and each has a queue of processes.
// They take turns to run one instruction of their next process. A process that
// runs DAT, or divides by zero, ends; a warrior with none left loses.
// docs/corewar.md has the hills, and where pMARS departs from ICWS'94.
//
// There are two simulators. [Game.Load] gives the plain one, which defines the
// game and can be traced. [Game.NewMachine] gives the fast one, which is generated.
package redcode

import (
	"fmt"
	"slices"

	"brood/engine"
	"brood/engine/internal/placing"
)

// Rules are a hill's settings.
type Rules struct {
	// Hill is its name.
	Hill string
	// Its Distance is the least from one warrior's first cell to the other's.
	engine.Ring
	// ICWS88 allows only the instructions of the 1988 standard.
	ICWS88 bool
	// PSpace is set if the hill lets its warriors use P-space. Opponents may anyway.
	PSpace bool
}

// Hill returns the rules of a standard hill: nano, tiny, 94nop, 94, 88, lp or 94x.
func Hill(name string) (Rules, error) {
	for _, hill := range hills() {
		if hill.Hill == name {
			return hill, nil
		}
	}
	return Rules{}, fmt.Errorf("there is no standard hill %q", name)
}

func hills() []Rules {
	standard := engine.Ring{Core: 8000, Cycles: 80000, Processes: 8000, Length: 100, Distance: 100, Placements: 100}
	return []Rules{
		{Hill: "nano", Ring: engine.Ring{Core: 80, Cycles: 800, Processes: 80, Length: 5, Distance: 5, Placements: 142}},
		{Hill: "tiny", Ring: engine.Ring{Core: 800, Cycles: 8000, Processes: 800, Length: 20, Distance: 20, Placements: 200}},
		{Hill: "94nop", Ring: standard},
		{Hill: "94", Ring: standard, PSpace: true},
		{Hill: "88", Ring: standard, ICWS88: true},
		{Hill: "lp", Ring: engine.Ring{Core: 8000, Cycles: 80000, Processes: 8, Length: 200, Distance: 200, Placements: 100}, PSpace: true},
		{Hill: "94x", Ring: engine.Ring{Core: 55440, Cycles: 500000, Processes: 10000, Length: 200, Distance: 200, Placements: 100}, PSpace: true},
	}
}

// A Game is Core War under one set of [Rules].
type Game struct {
	rules  Rules
	starts []int
}

var _ engine.Placed = (*Game)(nil)

// New returns the game with those rules.
func New(r Rules) (*Game, error) {
	starts, err := placing.Starts(r.Ring)
	if err != nil {
		return nil, err
	}
	return &Game{rules: r, starts: starts}, nil
}

// Rules returns the game's rules.
func (g *Game) Rules() Rules { return g.rules }

// Starts implements [engine.Game].
func (g *Game) Starts() []int { return slices.Clone(g.starts) }

// rounds is the number of battles in a match on the hill, which a source knows as ROUNDS.
func (r Rules) rounds() int {
	switch r.Hill {
	case "nano":
		return 142
	case "tiny", "lp":
		return 200
	}
	return 250
}

// PSpaceSize is the largest whole fraction of the core, up to a sixteenth.
func (r Rules) PSpaceSize() int {
	parts := 16
	for r.Core%parts != 0 {
		parts--
	}
	return r.Core / parts
}
