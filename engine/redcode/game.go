// Package redcode plays Core War as pMARS 0.9.2 does, which is what hills run.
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
	"cmp"
	"fmt"
	"slices"
	"strings"

	"brood/engine"
	"brood/engine/internal/duel"
	"brood/engine/internal/source"
)

// Rules are a hill's settings.
type Rules struct {
	// Hill is its name, and Heading what follows ";redcode" in a file for it.
	Hill, Heading string
	// Core is the number of cells, and Cycles the turns each after which it is a draw.
	Core, Cycles int
	// Processes and Length are the most that a warrior may have.
	Processes, Length int
	// Distance is the least from one warrior's first cell to the other's.
	Distance int
	// Placements is the number of battles in a match, if the core has room for more.
	Placements int
	// ICWS88 allows only the instructions of the 1988 standard.
	ICWS88 bool
	// PSpace is set if the hill lets its warriors use P-space. Opponents may anyway.
	PSpace bool
}

// Hills returns the rules of the standard hills.
func Hills() []Rules {
	return []Rules{
		{Hill: "nano", Heading: "-nano", Core: 80, Cycles: 800, Processes: 80, Length: 5, Distance: 5, Placements: 142},
		{Hill: "tiny", Heading: "-tiny", Core: 800, Cycles: 8000, Processes: 800, Length: 20, Distance: 20, Placements: 200},
		{Hill: "94nop", Heading: "-94nop", Core: 8000, Cycles: 80000, Processes: 8000, Length: 100, Distance: 100, Placements: 100},
		{Hill: "94", Heading: "-94", Core: 8000, Cycles: 80000, Processes: 8000, Length: 100, Distance: 100, Placements: 100, PSpace: true},
		{Hill: "88", Core: 8000, Cycles: 80000, Processes: 8000, Length: 100, Distance: 100, Placements: 100, ICWS88: true},
	}
}

// A Game is Core War under one set of [Rules].
type Game struct {
	rules  Rules
	starts []int
}

var _ engine.Sampled = (*Game)(nil)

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

// Format implements [engine.Game]. The file is ready to send to the hill. Under
// other rules than the hill's, it names no hill.
func (g *Game) Format(e engine.Entrant) string {
	e.Name, e.Author = cmp.Or(e.Name, "Unknown"), cmp.Or(e.Author, "Anonymous")
	header := strings.ReplaceAll(source.Header(e), "\\\n", "\\.\n") // A backslash at the end would swallow the next line.
	heading := ""
	for _, hill := range Hills() {
		if hill.Placements = g.rules.Placements; hill == g.rules {
			heading = hill.Heading
		}
	}
	return fmt.Sprintf(";redcode%s\n%s;assert CORESIZE == %d\n%s\n", heading, header, g.rules.Core, e.Warrior)
}

// pSpaceSize is the largest whole fraction of the core, up to a sixteenth.
func (r Rules) pSpaceSize() int {
	parts := 16
	for r.Core%parts != 0 {
		parts--
	}
	return r.Core / parts
}
