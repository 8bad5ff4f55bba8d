package climb

import (
	"math"
	"math/bits"
	"slices"

	"gonum.org/v1/gonum/stat"
)

// OperatorStats count what came of one operator, in a job or in a run.
type OperatorStats struct {
	Name string `json:"name"`
	// Share is its part of a run's next edits, or of its crossovers.
	Share float64 `json:"share,omitempty"`
	// Tried counts the new children that it helped to make, and Kept those that took their parent's place.
	Tried int64 `json:"tried"`
	Kept  int64 `json:"kept"`
	// Alone counts the children that it made alone. Of those, Better took their parent's place, Neutral could
	// not be told from it, and Fatal lost over half its fitness. One that was dropped goes by the battles that it had.
	Alone   int64 `json:"alone"`
	Neutral int64 `json:"neutral"`
	Fatal   int64 `json:"fatal"`
	Better  int64 `json:"better"`
	// Moves counts them by how far their fitness moved either way: at i, by a number of hundredths that has i bits.
	Moves [16]int64 `json:"moves"`
	// Effort is what its children took, and Gains counts those that were kept. In a run both fade, and set its weight.
	Effort float64 `json:"effort,omitempty"`
	Gains  float64 `json:"gains,omitempty"`
}

// Add counts another's children too.
func (s *OperatorStats) Add(o OperatorStats) {
	s.Tried, s.Kept, s.Effort, s.Gains = s.Tried+o.Tried, s.Kept+o.Kept, s.Effort+o.Effort, s.Gains+o.Gains
	s.Alone, s.Neutral, s.Fatal, s.Better = s.Alone+o.Alone, s.Neutral+o.Neutral, s.Fatal+o.Fatal, s.Better+o.Better
	for i, n := range o.Moves {
		s.Moves[i] += n
	}
}

// Move returns the size of move that the share p of the operator's children stayed within. It is right to
// within a factor of 1.5.
func (s OperatorStats) Move(p float64) float64 {
	if s.Alone == 0 {
		return 0
	}
	sizes, counts := make([]float64, len(s.Moves)), make([]float64, len(s.Moves))
	for i, n := range s.Moves {
		if counts[i] = float64(n); i > 0 {
			sizes[i] = math.Ldexp(math.Sqrt2, i-1) / 100
		}
	}
	return stat.Quantile(p, stat.Empirical, sizes, counts)
}

// AddTo returns the rows with an operator's counts added to its own, or as a new one.
func (s OperatorStats) AddTo(rows []OperatorStats) []OperatorStats {
	i := slices.IndexFunc(rows, func(row OperatorStats) bool { return row.Name == s.Name })
	if i < 0 {
		return append(rows, s)
	}
	rows[i].Add(s)
	return rows
}

// credit counts a child for each operator that made it.
func (c *climb) credit(operators []string, r race, parentsFitness float64, kept bool, effort int) {
	child := OperatorStats{Tried: 1, Effort: float64(effort)}
	if kept {
		child.Kept, child.Gains = 1, 1
	}
	if len(operators) == 1 {
		child.Alone, child.Better = 1, child.Kept
		switch {
		case kept:
		case math.Abs(r.lead) <= r.doubt:
			child.Neutral = 1
		case -r.lead > math.Abs(parentsFitness)/2:
			child.Fatal = 1
		}
		child.Moves[min(bits.Len(uint(100*math.Abs(r.lead))), len(child.Moves)-1)] = 1
	}
	for _, child.Name = range operators {
		c.result.Operators = child.AddTo(c.result.Operators)
	}
}
