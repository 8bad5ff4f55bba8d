package engine

// A Ring is the settings of a game that is played in a core: a ring of cells, each of
// which holds an instruction.
type Ring struct {
	// Core is the number of cells, and Cycles the turns each after which it is a draw.
	Core, Cycles int
	// Processes and Length are the most processes and instructions that a warrior may have.
	Processes, Length int
	// Distance keeps warriors apart at the start. Each game says how it is measured.
	Distance int
	// Placements is the most battles in a match. It is even, since each start is played in both seats.
	Placements int
}

// Wrap reduces a number to one from 0 up to the core's size.
func (r Ring) Wrap(n int) int { return (n%r.Core + r.Core) % r.Core }

// Nearest returns the number nearest to 0 that leads to the same cell.
func (r Ring) Nearest(n int) int {
	if n = r.Wrap(n); n > r.Core/2 {
		return n - r.Core
	}
	return n
}
